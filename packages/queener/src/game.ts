import { boardIn, inputError, isCounts, type Check, type Help, type Make, type Request } from '@parlour/play';
import { LEVELS } from './content/levels.ts';
import { analyse, solveForPlay } from './rules/analyse.ts';
import { formatBoard, parseBoard, queenCount, solutionByRow, type Board, type ByRow } from './rules/board.ts';
import type { Advice, Marks } from './rules/coach/advice.ts';
import { advise } from './rules/coach/advise.ts';
import { readCredits } from './rules/credits.ts';
import { fault } from './rules/faults.ts';
import { generateSetup } from './rules/generator/generate.ts';
import { clashBetween, queenCells, rowOf } from './rules/geometry.ts';
import { type Setup } from './rules/play/game.ts';
import { readBoard } from './rules/reader/read.ts';
import { solutionWith } from './rules/solver/solve.ts';

export { id, options, play, puzzle } from './quick.ts';

export const make = {
  read(query: string): Setup {
    const board = readBoard(boardIn(query));
    const solved = solveForPlay(board);
    const credits = readCredits(new URLSearchParams(query), board.size);
    // A level stays itself, and wears a link's credits only while it is open by that link.
    return LEVELS.find((level) => level.board === solved.board) ?? { ...solved, brought: true, credits };
  },
  generate: (request: Request): Setup => generateSetup(request),
} satisfies Make<Setup>;

export interface Answer extends Pick<Setup, 'board' | 'difficulty'> {
  /** 0, 1, or 2 for several. */
  solutions: number;
  queens: ByRow | null;
}

export const help = {
  solve(text: string): Answer {
    const board = readBoard(text);
    const { solutions, difficulty } = analyse(board);
    const queens = solutions[0] ? solutionByRow(board, solutions[0]) : null;
    return { board: formatBoard(board), solutions: solutions.length, queens, difficulty };
  },
  answer: ({ board, unique, solution, difficulty }: Setup): Answer => ({
    board,
    solutions: unique ? 1 : 2,
    queens: solutionByRow(parseBoard(board), solution),
    difficulty,
  }),
  next: ({ board, ...marks }: Marks & { board: Board }): Advice => advise(board, marks),
} satisfies Help<Setup, Answer, Marks & { board: Board }, Advice>;

export const check: Check = {
  puzzle(terms) {
    const board = parseBoard(terms.board);
    if (!solutionWith(board, [])) throw inputError({ code: 'unwinnable' });
    return { board: formatBoard(board) };
  },
  solution(terms, rows) {
    const board = parseBoard(terms.board);
    const { size, stars } = board;
    const isByRow =
      Array.isArray(rows) &&
      rows.every((row) => isCounts(row) && new Set(row).size === stars && row.length === stars);
    const columns: unknown = stars ? isByRow && rows.flat() : rows;
    if (!isCounts(columns)) throw fault({ code: 'malformed-solution', stars });
    if (columns.length !== queenCount(board))
      throw fault({ code: 'queen-count', count: columns.length, size: queenCount(board) });
    if (Math.max(...columns) >= size) throw fault({ code: 'queen-off-board' });
    const cells = queenCells(board, columns);
    for (const [at, cell] of cells.entries()) {
      for (const other of cells.slice(0, at)) {
        const rule = clashBetween(board, cell, other, cells);
        if (stars && rule && rule !== 'touch')
          throw fault({ code: 'queens-crowd', unit: rule, row: rowOf(size, cell), stars });
        if (rule) throw fault({ code: 'queens-clash', rows: [rowOf(size, other), rowOf(size, cell)], rule });
      }
    }
    return 0;
  },
};
