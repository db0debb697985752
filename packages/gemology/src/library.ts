// `parlour/gemology`: the rules, with English put to them. Rows and columns count from 0 at the top left of `board`.
import { checkOptions, dailyRequest, type Asked, type Day } from '@parlour/play';
import { explained, verdictOf, type Verdict } from '@parlour/play/words';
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

/** Reads board text, an exported design, spreadsheet cells, JSON or a link. */
export const readBoard = (text: string): Table =>
  explained(explain, () => {
    const design = readDesign(text);
    checkPlayable(boards.parseBoard(design.board));
    return design;
  });

/** The table's board text, in capitals. */
export const formatBoard = ({ board }: Table): string =>
  explained(explain, () => boards.formatBoard(boards.parseBoard(board)));

/** Whether these swaps, each `[row, col, row, col]`, clear the table within its allowance. */
export const check = ({ board, swaps = MAX_SWAPS }: Table, solution: unknown): Verdict =>
  verdictOf(explain, () => game.check.solution({ board, swaps }, solution));

/** Swaps that clear the table within its allowance. `unsolvable` and `shortest` are proofs. */
export const solve = (table: Table): Answer =>
  explained(explain, () => {
    if (table.swaps !== undefined) checkAllowance(table.swaps);
    const found = search(boards.parseBoard(table.board), { maxSwaps: table.swaps });
    if (found.status !== 'unknown' || !table.solution || !check(table, table.solution).ok) return found;
    return { status: 'solved', swaps: [...table.solution], shortest: false };
  });

/** A table of `size` gems, with its allowance and a solution. A seed always gives the same one. */
export const generate = (asked: Asked): Required<Omit<Table, 'title'>> =>
  explained(explain, () => game.make.generate(checkOptions(game.options, asked)));

/** The table of a day such as `2026-12-25`. */
export const daily = (day: Day): Required<Omit<Table, 'title'>> =>
  explained(explain, () => game.make.generate(dailyRequest(game.options, day)));
