// `parlour/queener`: the rules, with English put to them. Cells count from 0 in reading order.
import type { Asked, Day } from '@parlour/play';
import { libraryOf, type Verdict } from '@parlour/play/library';
import * as game from './game.ts';
import * as analysis from './rules/analyse.ts';
import * as boards from './rules/board.ts';
import type { Board, ByRow, Cell } from './rules/board.ts';
import type { Advice, Marks, Step } from './rules/coach/advice.ts';
import * as coach from './rules/coach/advise.ts';
import * as generator from './rules/generator/generate.ts';
import * as puzzLink from './rules/reader/puzz-link.ts';
import * as reader from './rules/reader/read.ts';
import * as solver from './rules/solver/solve.ts';
import { sentenceFor } from './words/coach.ts';
import { explain } from './words/faults.ts';

export type { Board, Cell, Marks };
/** A column for each row or, with stars, a list of columns for each. */
export type Solution = ByRow;
export type Analysis = Omit<analysis.Verdict, 'solutions'> & { solutions: Solution[] };
export type GeneratedBoard = Omit<generator.GeneratedBoard, 'solution'> & { solution: Solution };
export type Hint = Omit<Advice, 'steps'> & { sentence: string; steps: (Step & { sentence: string })[] };

const library = libraryOf(game, {
  explain,
  read: reader.readBoard,
  checked: (board) =>
    boards.withStars({ ...boards.boardFromRows(boards.rowsOf(board)), regions: board.regions }, board.stars),
  terms: (board) => ({ board: boards.formatBoard(board) }),
  generate(request): GeneratedBoard {
    const made = generator.generate(request);
    return { ...made, solution: boards.solutionByRow(made.board, made.solution) };
  },
});

/** Reads a board as people write it, from text or a file's bytes. */
export const readBoard = library.read as typeof reader.readBoard;
export const formatBoard = (board: Board): string => library.on(board, boards.formatBoard);

/** The board's address on puzz.link, as a Star Battle. */
export const toPuzzLink = (board: Board): string => library.on(board, puzzLink.toPuzzLink);

/** None, one or (meaning several) two solutions. */
export const solve = (board: Board): Solution[] =>
  library.on(board, (whole) => solver.solve(whole).map((found) => boards.solutionByRow(whole, found)));

/** A solution that holds these queens and avoids these crosses, or null. */
export const solutionWith = (
  board: Board,
  queens: readonly Cell[],
  crosses?: readonly Cell[],
): Solution | null =>
  library.on(board, (whole) => {
    const found = solver.solutionWith(whole, queens, crosses);
    return found && boards.solutionByRow(whole, found);
  });

/** The solutions, and the difficulty if there is just one and the coach can find it. */
export const analyse = (board: Board): Analysis =>
  library.on(board, (whole) => {
    const { solutions, difficulty } = analysis.analyse(whole);
    return { solutions: solutions.map((found) => boards.solutionByRow(whole, found)), difficulty };
  });

/** The easiest next step from these marks: a sentence, its evidence and the marks to make. */
export function advise(board: Board, marks: Marks): Hint {
  return library.on(board, (whole) => {
    const advice = coach.advise(whole, marks);
    const steps = advice.steps.map((step) => ({ ...step, sentence: sentenceFor(whole, step) }));
    return { ...advice, sentence: sentenceFor(whole, advice), steps };
  });
}

export const generate: (asked: Asked) => GeneratedBoard = library.generate;
export const daily: (day: Day, kind?: { stars?: number }) => GeneratedBoard = library.daily;

/** Whether this solves the board, and if not, why. */
export const check: (board: Board, solution: unknown) => Verdict = library.check;
