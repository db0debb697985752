import type { Board, Cell, Solution } from '../board.ts';
import { Position } from '../logic/position.ts';
import { findSolutions } from './search.ts';

/**
 * None, one or (meaning several) two of the board's solutions. Like `solutionWith`, it throws an
 * `InputError` for the rare board that cannot be decided within the search's limit of work.
 */
export const solve = (board: Board): Solution[] => findSolutions(Position.of(board), 2);

/** A solution that holds all these queens and none of the crossed cells, or null if there is none. */
export function solutionWith(
  board: Board,
  queens: readonly Cell[],
  crosses: readonly Cell[] = [],
): Solution | null {
  const position = Position.of(board);
  for (const cell of crosses) position.cross(cell);
  for (const queen of new Set(queens)) {
    if (!position.isOpen(queen)) return null;
    position.place(queen);
  }
  return findSolutions(position, 1)[0] ?? null;
}
