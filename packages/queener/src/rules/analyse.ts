import { formatBoard, type Board, type Cell, type Solution } from './board.ts';
import { fault } from './faults.ts';
import { contradictionsIn } from './logic/contradiction.ts';
import { settle } from './logic/deduce.ts';
import { Position } from './logic/position.ts';
import type { Difficulty } from './offered.ts';
import type { Setup } from './play/game.ts';
import type { Miss } from './play/ledger.ts';
import { solutionWith, solve } from './solver/solve.ts';

/**
 * The hardest step that the coach needs for this board, or null when it cannot finish. Every step
 * holds in all solutions, so a board that gets a grade has exactly one.
 */
export function grade(board: Board): Difficulty | null {
  const position = Position.of(board);
  for (const difficulty of ['easy', 'medium', 'hard'] as const) {
    if (settle(position, difficulty)) return null;
    if (position.solved) return difficulty;
  }
  while (!position.solved) {
    const [contradiction] = contradictionsIn(position);
    if (!contradiction) return null;
    position.cross(contradiction.cell);
    if (settle(position)) return null;
  }
  return 'expert';
}

export interface Verdict {
  /** None, one or (meaning several) two. */
  solutions: Solution[];
  /** Null when the board has no single solution, or is beyond the coach. */
  difficulty: Difficulty | null;
}

/** Solves and grades a board. Throws an `InputError` where `solve` does. */
export function analyse(board: Board): Verdict {
  const solutions = solve(board);
  return { solutions, difficulty: solutions.length === 1 ? grade(board) : null };
}

/** Readies a board for play, or throws an `InputError` if it has no solution. */
export function solveForPlay(board: Board): Setup {
  const { solutions, difficulty } = analyse(board);
  if (solutions.length === 0) throw fault({ code: 'unsolvable' });
  const unique = solutions.length === 1;
  return { board: formatBoard(board), difficulty, solution: solutions[0], unique, mode: 'classic' };
}

/** The first of these queens that no solution holds together with those placed before her, if any. */
export function findFault(board: Board, placed: Cell[], ...queens: Cell[]): Miss | null {
  const beside = [...placed];
  for (const cell of queens) {
    if (!solutionWith(board, [...beside, cell]))
      return { cell, beside: solutionWith(board, [cell]) ? beside : [] };
    beside.push(cell);
  }
  return null;
}
