// `parlour/queener`: the rules, with English put to them. Cells count from 0 in reading order.
import { checkOptions, type Asked, type Day } from '@parlour/play';
import { explained, verdictOf, type Verdict } from '@parlour/play/words';
import * as game from './game.ts';
import * as analysis from './rules/analyse.ts';
import { formatBoard, type Board, type Cell, type Solution } from './rules/board.ts';
import type { Advice, Marks, Step } from './rules/coach/advice.ts';
import * as coach from './rules/coach/advise.ts';
import * as generator from './rules/generator/generate.ts';
import * as puzzLink from './rules/reader/puzz-link.ts';
import * as reader from './rules/reader/read.ts';
import * as solver from './rules/solver/solve.ts';
import { sentenceFor } from './words/coach.ts';
import { explain } from './words/faults.ts';

export { formatBoard, type Board, type Cell, type Marks, type Solution };
export type Analysis = analysis.Verdict;
export type GeneratedBoard = generator.GeneratedBoard;
export type Hint = Omit<Advice, 'steps'> & { sentence: string; steps: (Step & { sentence: string })[] };

/** Reads a board as people write it, from text or a file's bytes. */
export const readBoard = (input: string | Uint8Array): Board =>
  explained(explain, () => reader.readBoard(input));

/** The board's address on puzz.link, as a one-star Star Battle. */
export const toPuzzLink = (board: Board): string => explained(explain, () => puzzLink.toPuzzLink(board));

/** None, one or (meaning several) two solutions, each a column for each row. */
export const solve = (board: Board): Solution[] => explained(explain, () => solver.solve(board));

/** A solution that holds these queens and avoids these crosses, or null. */
export const solutionWith = (
  board: Board,
  queens: readonly Cell[],
  crosses?: readonly Cell[],
): Solution | null => explained(explain, () => solver.solutionWith(board, queens, crosses));

/** The solutions, and the difficulty if there is just one and the coach can find it. */
export const analyse = (board: Board): Analysis => explained(explain, () => analysis.analyse(board));

/** The easiest next step from these marks: a sentence, its evidence and the marks to make. */
export function advise(board: Board, marks: Marks): Hint {
  const advice = explained(explain, () => coach.advise(board, marks));
  const steps = advice.steps.map((step) => ({ ...step, sentence: sentenceFor(board, step) }));
  return { ...advice, sentence: sentenceFor(board, advice), steps };
}

/** A board with one solution. The same request always gives the same board. */
export const generate = (asked: Asked): GeneratedBoard =>
  explained(explain, () => generator.generate(checkOptions(game.options, asked)));

/** The board that everyone gets on this date, written like 2026-12-25. */
export const daily = (day: Day): GeneratedBoard => explained(explain, () => generator.daily(day));

/** Whether a column for each row solves the board, and if not, why. */
export const check = (board: Board, solution: unknown): Verdict =>
  verdictOf(explain, () => game.check.solution({ board: formatBoard(board) }, solution));
