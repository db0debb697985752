import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { history } from '../../ecs/history.ts';
import { parseBoard } from '../../rules/board.ts';
import { isColour } from '../../rules/credits.ts';
import { DIFFICULTIES } from '../../rules/offered.ts';
import { queenCells } from '../../rules/geometry.ts';
import { isSolution, MODES, type Setup } from '../../rules/play/game.ts';
import type { Ledger } from '../../rules/play/ledger.ts';
import { MOVE_TYPES, type Move } from '../../rules/play/moves.ts';

const counts = v.array(countSchema);

const colours = v.optional(v.array(v.pipe(v.string(), v.check(isColour))));

const setupSchema = v.pipe(
  v.object({
    id: v.optional(v.string()),
    name: v.string(),
    board: v.string(),
    difficulty: v.nullable(v.picklist(DIFFICULTIES)),
    solution: counts,
    unique: v.boolean(),
    brought: v.optional(v.boolean()),
    colours,
    credits: v.optional(
      v.object({
        title: v.optional(v.string()),
        author: v.optional(v.string()),
        colours,
      }),
    ),
    mode: v.picklist(MODES),
  }),
  v.check(
    ({ board, solution }) =>
      solution.every((column) => column < solution.length) &&
      isSolution(parseBoard(board), queenCells(solution)),
  ),
);

export const saves = defineSaves<Setup, Move, Ledger>({
  game: 'queener',
  title: 'Queener',
  history,
  identify: ({ id, board }) => (id ? { level: id } : { board }),
  nameOf: ({ name, credits }) => credits?.title ?? name,
  setup: setupSchema,
  move: v.object({
    type: v.picklist(MOVE_TYPES),
    cells: counts,
    crosses: v.optional(counts),
    at: v.optional(countSchema),
  }),
  ledger: v.object({
    faults: v.array(v.object({ cell: countSchema, beside: counts })),
    hinted: v.boolean(),
    helped: v.boolean(),
    seconds: countSchema,
    slipped: v.optional(v.boolean()),
    began: v.optional(countSchema),
  }),
});
