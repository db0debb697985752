import type { Cell } from '../board.ts';

/** What the player has put on the board. */
export interface Marks {
  queens: readonly Cell[];
  crosses: readonly Cell[];
}

/** One sentence of an argument, with the cells to show beside it. */
export interface Step {
  sentence: string;
  /** The cells that the sentence reasons from. */
  evidence: Cell[];
  /** The cells that it rules out. */
  cross: Cell[];
  /** Where it puts a queen. */
  place: Cell | null;
}

/** Easiest first. */
export const DEDUCTIONS = ['queen', 'last-cell', 'confined', 'attack', 'group', 'contradiction'] as const;

export type DeductionKind = (typeof DEDUCTIONS)[number];

/**
 * Where nothing can be deduced, the sentence says so. `choice` (several solutions remain) and `reveal`
 * (the board is beyond the coach) offer a queen that fits; `solved` and `unsolvable` change nothing.
 */
type OtherKind = 'choice' | 'reveal' | 'solved' | 'unsolvable';

/** To apply advice: clear the mark on `remove`, mark `cross`, and put a queen on `place`. */
export interface Advice extends Step {
  kind: 'mistake' | DeductionKind | OtherKind;
  remove: Cell | null;
  /** A contradiction's argument. Its queens and crosses are only supposed: show them, never apply them. */
  steps: Step[];
}

export function advice(kind: Advice['kind'], parts: Partial<Advice> & { sentence: string }): Advice {
  return { kind, evidence: [], cross: [], place: null, remove: null, steps: [], ...parts };
}
