import type { Difficulty } from '../rules/difficulty.ts';

export interface Level {
  /** Stable, and fit for an address or a storage key. */
  id: string;
  name: string;
  /** Board text: see `parseBoard`. */
  board: string;
  difficulty: Difficulty;
  /** A picture's own: `#rrggbb` for each region, in reading order. */
  colours?: readonly string[];
}

/** A level as it is listed. Its id comes from its name, so renaming it would orphan its records. */
export type Row = readonly [name: string, difficulty: Difficulty, board: string, colours?: string];
