export const POSITIONS = 8;
export const MAX_VANES = 24;
/** Fewer vanes than this cannot pose every deduction. */
export const MIN_GRADED = 4;

export type Difficulty = 'easy' | 'medium' | 'hard' | 'expert';

export const DIFFICULTIES: Difficulty[] = ['easy', 'medium', 'hard', 'expert'];

/** Directions run from 0 (north) clockwise to 7. `links[i]` lists the vanes that turning vane i also turns. */
export interface Board {
  start: number[];
  links: number[][];
  pinned: number[];
  target: number;
}

export interface Level extends Board {
  /** Only the fixed levels have one. */
  id?: string;
  name: string;
  /** The idea that it teaches. */
  lesson?: string;
  /** Vane indices that win, in any order. */
  solution: number[];
  /** Set when `solution` is not proved to be the fewest turns. */
  unproved?: boolean;
  par: number;
}

/** Why a turn is not allowed. */
export type Refusal =
  | { code: 'won' }
  | { code: 'pinned'; vane: number }
  | { code: 'no-such-vane'; count: number };

export const wrap = (steps: number): number => steps & (POSITIONS - 1);

/** How many more steps bring a vane onto the wind. */
export const stepsShort = (direction: number, target: number): number => wrap(target - direction);

export const timesTurned = (turns: number[], vane: number): number =>
  turns.filter((turned) => turned === vane).length;

/** The vanes that can be turned to move `vane`, itself among them unless it is pinned. */
export function moversOf({ links, pinned }: Pick<Board, 'links' | 'pinned'>, vane: number): number[] {
  return [...links.keys()].filter(
    (mover) => !pinned.includes(mover) && (mover === vane || links[mover].includes(vane)),
  );
}

/** Par leaves room above the fewest turns, so that under par can be earned. */
export const parFor = (fewest: number): number => fewest + Math.max(1, Math.round(fewest / 4));
