import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { seated, type Ledger, type Table } from '../ecs/history.ts';
import { DIFFICULTIES, type Move } from '../rules/index.ts';

export const cellSchema = v.tuple([countSchema, countSchema]);
export const swapSchema = v.tuple([countSchema, countSchema, countSchema, countSchema]);

/** The game in progress, each link and daily played, and the designer's own solve. */
export const saves = defineSaves<Table, Move, Ledger>({
  game: 'gemology',
  title: 'Gemology',
  version: 1,
  puzzle: seated,
  setup: v.object({
    id: v.optional(v.string()),
    name: v.string(),
    teaches: v.optional(v.string()),
    board: v.string(),
    swaps: countSchema,
    solution: v.optional(v.array(swapSchema)),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
  }),
  move: v.union([swapSchema, v.object({ lift: cellSchema })]),
  ledger: v.object({ hinted: v.boolean(), lifted: v.boolean() }),
});
