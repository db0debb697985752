import type { Board } from '../board.ts';
import type { Difficulty } from '../difficulty.ts';
import { contradictionsIn } from '../logic/contradiction.ts';
import { settle } from '../logic/deduce.ts';
import { Position } from '../logic/position.ts';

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
