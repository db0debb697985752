import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { history, type Ledger } from '../ecs/history.ts';
import {
  isPlayable,
  LEVELS,
  MAX_NAME_LENGTH,
  ALL_MODES,
  writeChallenge,
  type Move,
  type Setup,
  type Table,
} from '../rules/index.ts';
import { nameOf } from './words.ts';

export const livesSchema = v.picklist([1, 3]);
export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const setupSchema = v.object({
  mode: v.picklist(ALL_MODES),
  level: v.picklist(LEVELS),
  lives: livesSchema,
  seats: v.array(v.object({ name: nameSchema, tune: v.array(countSchema) })),
  toBeat: v.optional(countSchema),
});

export const tableId = ({ mode, level }: Table): string => `${mode}-${level}`;

export const saves = defineSaves<Setup, Move, Ledger>({
  game: 'fred',
  title: 'Fabulous Fred',
  history,
  identify: (setup) =>
    setup.toBeat === undefined ? { level: tableId(setup) } : { board: writeChallenge(setup) },
  nameOf,
  setup: v.pipe(
    setupSchema,
    v.check((setup) => isPlayable(setup)),
  ),
  move: v.union([countSchema, v.picklist(['go', 'cheat', 'again', 'skip'])]),
  ledger: v.object({ bestBefore: countSchema }),
});
