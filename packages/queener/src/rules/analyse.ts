import type { Board, Solution } from './board.ts';
import { grade } from './coach/grade.ts';
import type { Difficulty } from './difficulty.ts';
import { solve } from './solver/solve.ts';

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
