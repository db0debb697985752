import { InputError } from '@parlour/play';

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
  /** Only a generated one has one. */
  difficulty?: Difficulty;
  /** What its maker called it. */
  title?: string;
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

/** What a field of a level must be. */
export type Expected = { kind: 'list' } | { kind: 'direction' | 'vane'; most: number };

/** What is wrong with a level's text, or with a claimed solution. */
export type Fault =
  | {
      code:
        | 'empty'
        | 'not-object'
        | 'cut-off'
        | 'not-json'
        | 'board-not-text'
        | 'no-vanes'
        | 'unsolvable'
        | 'already-won';
    }
  | { code: 'stray-field' | 'beside-board' | 'field-twice'; field: string }
  | { code: 'wrong-value'; field: string; expected: Expected; value: unknown }
  | { code: 'vane-twice' | 'self-link'; field: string; vane: number }
  | { code: 'too-many-vanes' | 'link-count'; count: number; limit: number }
  | { code: 'drawing-cut-off' | 'malformed-solution' | 'long-solution' | 'not-won' }
  | { code: 'drawing-line'; vane: number }
  | { code: 'turn-refused'; turn: number; refusal: Refusal };

export const fault = (fact: Fault): InputError => new InputError(fact);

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
