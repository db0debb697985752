import type { Cell } from '../board.ts';
import type { Units } from './units.ts';

/** What follows from the open cells of `units`: a queen for `last-cell`, crosses for the rest. */
export type Deduction =
  | { kind: 'last-cell' | 'attack'; units: Units; cells: Cell[] }
  | { kind: 'confined' | 'group'; units: Units; within: Units; cells: Cell[] };

/** Proof that there is no way on: the open cells of `units` lie `within` fewer units, perhaps none. */
export interface DeadEnd {
  kind: 'dead-end';
  units: Units;
  within: Units;
}

export type Finding = Deduction | DeadEnd;
