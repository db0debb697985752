import { t } from '@lingui/core/macro';
import {
  countSchema,
  defineChoices,
  defineRecord,
  defineSaves,
  levelId,
  progressOf,
  type Progress,
} from '@parlour/play/storage';
import * as v from 'valibot';
import { history } from '../ecs/history.ts';
import type { Ledger } from '../game.ts';
import {
  ALL_MODES,
  isPlayable,
  LEVELS,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  writeChallenge,
  type Move,
  type Setup,
  type Table,
} from '../rules/index.ts';
import { hubSchema, loans } from './lights/loans.ts';
import { nameOf } from './words.ts';

const livesSchema = v.picklist([1, 3]);
const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const setupSchema = v.object({
  mode: v.picklist(ALL_MODES),
  level: v.picklist(LEVELS),
  lives: livesSchema,
  seats: v.array(v.object({ name: nameSchema, tune: v.array(countSchema) })),
  toBeat: v.optional(countSchema),
});

const tableId = ({ mode, level }: Table): string => `${mode}-${level}`;

export const saves = defineSaves<Setup, Move, Ledger>({
  game: 'fred',
  title: t`Fabulous Fred`,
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

export const progress = progressOf('fred');

export const bestOf = (kept: Progress, table: Table): number => kept[levelId(tableId(table))]?.score ?? 0;

const optionsSchema = v.object({
  lives: livesSchema,
  slow: v.boolean(),
  speak: v.boolean(),
  names: v.pipe(v.array(nameSchema), v.minLength(2), v.maxLength(MAX_PLAYERS)),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const options = defineChoices<Options>({
  key: 'fred:options',
  label: t`Your record of Fabulous Fred’s options`,
  schema: optionsSchema,
  defaults: { lives: 1, slow: false, speak: false, names: [t`Player 1`, t`Player 2`] },
  names: {
    lives: t`Fred’s three lives`,
    slow: t`Fred’s speed`,
    speak: t`Speak the sequence`,
    names: t`Fred’s players’ names`,
  },
});

const linkedLightsSchema = v.object({ ...hubSchema.entries, chosen: v.array(v.string()) });

export type LinkedLights = v.InferOutput<typeof linkedLightsSchema>;

export const linkedLights = defineRecord<LinkedLights | null>({
  key: 'fred:lights',
  label: t`Your connection to the lights`,
  version: 1,
  schema: v.nullable(linkedLightsSchema),
  empty: null,
  secret: true,
});

export { keymaps } from './keys.ts';
export const records = [saves, options, linkedLights, loans];
