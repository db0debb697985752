import type { Cell, Sized } from '../board.ts';
import type { Clash } from '../geometry.ts';
import type { Finding } from '../logic/findings.ts';
import type { Units } from '../logic/units.ts';

/** What the player has put on the board. */
export interface Marks {
  queens: readonly Cell[];
  crosses: readonly Cell[];
}

/** Why a step is taken. A `misfit` is a queen that has solutions, but none beside the player's others.
 * One that is `cornered` leaves some units a few cells, and only a search shows that none will do. */
type Reason =
  | Finding
  | { kind: 'solved' | 'unsolvable' }
  | { kind: 'queen' | 'suppose' | 'choice' | 'reveal' | 'misfit' | 'wrong-queen' | 'wrong-cross'; cell: Cell }
  | { kind: 'clash'; cell: Cell; other: Cell; rule: Clash }
  | { kind: 'contradiction' | 'cornered'; cell: Cell; units: Units };

/** One step of an argument, with the cells to show beside it. */
export interface Step {
  reason: Reason;
  /** The cells that it reasons from. */
  evidence: Cell[];
  /** The cells that it rules out. */
  cross: Cell[];
  /** Where it puts a queen. */
  place: Cell | null;
}

/** Easiest first. */
export const DEDUCTIONS = ['queen', 'last-cell', 'confined', 'attack', 'group', 'contradiction'] as const;

/** Those that only a board with stars calls for, easiest first. */
export const STAR_DEDUCTIONS = ['blocks', 'shape', 'count'] as const;

export type DeductionKind = (typeof DEDUCTIONS)[number] | (typeof STAR_DEDUCTIONS)[number];

/**
 * Where nothing can be deduced, the coach says so. `choice` (several solutions remain) and `reveal`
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

export function advice(kind: Advice['kind'], parts: Partial<Advice> & { reason: Reason }): Advice {
  return { kind, evidence: [], cross: [], place: null, remove: null, steps: [], ...parts };
}

export const cellsOf = ({ place, cross }: Advice): Cell[] => (place === null ? cross : [place]);

export const blocksOf = ({ reason }: Step): Cell[][] => ('blocks' in reason && reason.blocks) || [];

/** On a board with stars, the lines or regions whose room a step uses up. */
export function bandOf({ stars }: Sized, { reason }: Step): Units | undefined {
  if (stars && 'within' in reason && reason.within.mask !== 0) return reason.within;
  return 'filled' in reason ? reason.filled : undefined;
}

/** Of a drill's answers, the begun one that is nearest to done, or else the first, and how many cells it lacks. */
export function nearestAnswer(
  answers: Advice[],
  found: readonly Cell[],
): { answer: Advice; lacking: number } {
  const all = answers.map((answer) => ({
    answer,
    lacking: cellsOf(answer).filter((cell) => !found.includes(cell)).length,
  }));
  const begun = all.filter(({ answer, lacking }) => lacking < cellsOf(answer).length);
  return begun.sort((a, b) => a.lacking - b.lacking)[0] ?? all[0];
}
