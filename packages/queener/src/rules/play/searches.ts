// The parts of play that need the solver, and so belong in a worker.
import { InputError } from '@parlour/play';
import { analyse } from '../analyse.ts';
import { formatBoard, type Board, type Cell } from '../board.ts';
import { solutionWith } from '../solver/solve.ts';
import type { SolvedBoard } from './game.ts';
import type { Fault } from './ledger.ts';

/** Readies a board for play, or throws an `InputError` if it has no solution. */
export function solveForPlay(board: Board, name: string): SolvedBoard {
  const { solutions, difficulty } = analyse(board);
  if (solutions.length === 0) throw new InputError('This board has no solution.');
  return {
    name,
    board: formatBoard(board),
    difficulty,
    solution: solutions[0],
    unique: solutions.length < 2,
  };
}

/** The first of these queens that no solution holds together with those placed before her, if any. */
export function findFault(board: Board, placed: Cell[], ...queens: Cell[]): Fault | null {
  const beside = [...placed];
  for (const cell of queens) {
    if (!solutionWith(board, [...beside, cell]))
      return { cell, beside: solutionWith(board, [cell]) ? beside : [] };
    beside.push(cell);
  }
  return null;
}
