import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import type { Ledger } from '../ecs/history.ts';
import { puzzle } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { checkBoard } from '../rules/text.ts';

const levelSchema = v.pipe(
  v.looseObject({
    id: v.optional(v.string()),
    name: v.string(),
    lesson: v.optional(v.string()),
    solution: v.array(countSchema),
    unproved: v.optional(v.boolean()),
    par: countSchema,
  }),
  v.transform((level): Level => ({ ...level, ...checkBoard(level) })),
);

export const saves = defineSaves<Level, number, Ledger>({
  game: 'weathervane',
  title: 'Weathervane',
  version: 1,
  puzzle,
  setup: levelSchema,
  move: countSchema,
  ledger: v.object({ hinted: v.boolean() }),
});

export const records = [saves];
