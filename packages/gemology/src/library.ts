// `parlour/gemology`: the rules, with English put to them. Rows and columns count from 0 at the top left of `board`.
import type { Asked, Day } from '@parlour/play';
import { libraryOf, type Verdict } from '@parlour/play/library';
import * as game from './game.ts';
import * as boards from './rules/board.ts';
import { checkAllowance, checkPlayable } from './rules/faults.ts';
import type { Swap } from './rules/moves.ts';
import { MAX_SWAPS } from './rules/puzzle.ts';
import { solve as search, type Verdict as Answer } from './rules/solver/solve.ts';
import { readDesign, type Design } from './rules/text/design.ts';
import { explain } from './words/faults.ts';

export type { Answer, Verdict };

/** Board text, with the swaps allowed where they are limited, and a solution where one is known. */
export type Table = Design & { solution?: readonly Swap[] };

type Made = Required<Omit<Table, 'title'>>;

function checked(table: Table): Table {
  if (table.swaps !== undefined) checkAllowance(table.swaps);
  const board = boards.parseBoard(table.board);
  checkPlayable(board);
  return { ...table, board: boards.formatBoard(board) };
}

const library = libraryOf(game, {
  explain,
  read: (text) => checked(readDesign(text)),
  checked,
  terms: ({ board, swaps = MAX_SWAPS }) => ({ board, swaps }),
  generate: game.make.generate,
});

/** Reads board text, an exported design, spreadsheet cells, JSON or a link. */
export const readBoard: (text: string) => Table = library.read;

export const formatBoard = (table: Table): string => library.on(table, ({ board }) => board);

/** Whether these swaps, each `[row, col, row, col]`, clear the table within its allowance. */
export const check: (table: Table, solution: unknown) => Verdict = library.check;

/** Swaps that clear the table within its allowance. `unsolvable` and `shortest` are proofs. */
export const solve = (table: Table): Answer =>
  library.on(table, ({ board, swaps, solution }) => {
    const found = search(boards.parseBoard(board), { maxSwaps: swaps });
    if (found.status !== 'unknown' || !solution || !check(table, solution).ok) return found;
    return { status: 'solved', swaps: [...solution], shortest: false };
  });

/** A table of `size` gems, with its allowance and a solution. */
export const generate: (asked: Asked) => Made = library.generate;
export const daily: (day: Day) => Made = library.daily;
