import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { history, type Ledger } from '../ecs/history.ts';
import type { Level } from '../rules/level.ts';
import type { Move } from '../rules/marks.ts';
import { checkBoard } from '../rules/schema.ts';
import { formatBoard } from '../rules/text.ts';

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

export const saves = defineSaves<Level, Move, Ledger>({
  game: 'weathervane',
  title: 'Weathervane',
  history,
  identify: (level) => (level.id ? { level: level.id } : { board: formatBoard(level) }),
  nameOf: ({ name }) => name,
  setup: levelSchema,
  move: v.union([countSchema, v.object({ settle: countSchema })]),
  ledger: v.object({ hinted: v.boolean() }),
});
