import { isInputError } from '@parlour/play';
import { MAX_STARS, withStars, type Board } from '../board.ts';
import { splitRegions } from '../geometry.ts';
import { Position } from '../logic/position.ts';
import { findSolutions } from './solve.ts';

/** A published board is proved in far fewer. */
const NODES_FOR_A_GUESS = 500;

export function isUnique(board: Board): boolean {
  try {
    return findSolutions(Position.of(board), 2, NODES_FOR_A_GUESS).length === 1;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** For a board that does not say: the fewest stars that give it exactly one answer, or else one. */
export function withLikelyStars(board: Board): Board {
  // A line with no two queens touching, nor those of the next, takes four cells a star.
  const most = Math.min(MAX_STARS, Math.floor(board.size / 4));
  // Star Battle's regions are whole, and scattered ones take the longest to search.
  if (most < 2 || splitRegions(board).length > 0) return board;
  return Array.from({ length: most }, (_, at) => withStars(board, at + 1)).find(isUnique) ?? board;
}
