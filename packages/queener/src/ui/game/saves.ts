import { t } from '@lingui/core/macro';
import { countSchema, defineChoices, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { history } from '../../ecs/actions.ts';
import { parseBoard } from '../../rules/board.ts';
import { isColour } from '../../rules/credits.ts';
import { queenCells } from '../../rules/geometry.ts';
import { DIFFICULTIES } from '../../rules/offered.ts';
import { isSolution, MODES, type Setup } from '../../rules/play/game.ts';
import type { Ledger } from '../../rules/play/ledger.ts';
import { MOVE_TYPES, type Move } from '../../rules/play/moves.ts';
import { nameOf } from '../../words/levels.ts';
import { id as gameId } from '../../quick.ts';

const counts = v.array(countSchema);

const colours = v.optional(v.array(v.pipe(v.string(), v.check(isColour))));

const setupSchema = v.pipe(
  v.object({
    id: v.optional(v.string()),
    board: v.string(),
    difficulty: v.nullable(v.picklist(DIFFICULTIES)),
    solution: counts,
    unique: v.boolean(),
    brought: v.optional(v.boolean()),
    colours,
    credits: v.optional(v.object({ title: v.optional(v.string()), author: v.optional(v.string()), colours })),
    mode: v.picklist(MODES),
  }),
  v.check(
    ({ board, solution }) =>
      solution.every((column) => column < parseBoard(board).size) &&
      isSolution(parseBoard(board), queenCells(parseBoard(board), solution)),
  ),
);

/** A board that Parlour did not make was named "Custom board", or in version 1 as in My boards. */
function unworded({ name, ...setup }: Record<string, unknown>): unknown {
  if (setup.id || /^(Endless|Daily, .*)$/.test(String(name))) return setup;
  const title = name === 'Custom board' ? undefined : name;
  return { ...setup, brought: true, credits: setup.credits ?? (title ? { title } : undefined) };
}

export const saves = defineSaves<Setup, Move, Ledger>({
  game: gameId,
  title: t`Queener`,
  history,
  identify: ({ id, board }) => (id ? { level: id } : { board }),
  boardOf: ({ board }) => board,
  nameOf,
  relabel: (stored, { credits = {} }) => (Object.keys(credits).length > 0 ? { ...stored, credits } : stored),
  unworded,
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
    shown: v.optional(v.boolean()),
  }),
});

export const OPTION_NAMES = {
  letters: t`Region letters`,
  autoCross: t`Automatic crossing-out`,
  timer: t`Timer`,
  cycle: t`Play like LinkedIn`,
};

const choicesSchema = v.object({
  /** The mode in which new boards open. */
  mode: v.picklist(MODES),
  letters: v.boolean(),
  autoCross: v.boolean(),
  timer: v.boolean(),
  /** In Relaxed, each tap goes on from X to queen to empty. */
  cycle: v.optional(v.boolean(), false),
});

export const preferences = defineChoices<v.InferOutput<typeof choicesSchema>>({
  key: 'queener:preferences',
  label: t`Your Queener preferences`,
  schema: choicesSchema,
  defaults: { mode: 'classic', letters: false, autoCross: false, timer: true, cycle: false },
  names: { mode: t`Queener’s mode`, ...OPTION_NAMES },
});
