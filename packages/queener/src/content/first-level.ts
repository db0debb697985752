import type { Solution } from '../rules/board.ts';
import type { Difficulty } from '../rules/offered.ts';
import type { Setup } from '../rules/play/game.ts';

export type Level = Setup & { id: string; difficulty: Difficulty };

/** Records are kept under a level's id, so it never changes. A picture has `#rrggbb` for each region. */
export type Row = readonly [id: string, Difficulty, board: string, Solution, colours?: string];

export function levelFrom([id, difficulty, board, solution, inks]: Row): Level {
  const colours = inks?.split(/(?=#)/);
  return { id, board, difficulty, solution, unique: true, ...(colours && { colours }), mode: 'classic' };
}

/** Apart from the rest, so that a first visit does not wait for the whole list. */
export const FIRST_LEVEL = levelFrom([
  'garden-gate',
  'easy',
  'AAABC-AABBC-DDDEC-DDDEE-DDDEE',
  [0, 2, 4, 1, 3],
]);
