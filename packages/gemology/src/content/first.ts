import type { SolvedSetup } from '../rules/puzzle.ts';

/** A fixed table. Its board is trimmed, and its solution is counted on that board: see `seatTable`. */
export interface NamedTable extends SolvedSetup {
  /** Progress is stored under it, so it never changes. */
  id: string;
  name: string;
  /** One line on what the table teaches. */
  teaches: string;
}

/** Apart from the list, so that a first visit loads only this. */
export const FIRST_TABLE: NamedTable = {
  id: 'first-facet',
  name: 'First Facet',
  teaches: 'Swap two neighbours so that three of a kind stand in line.',
  board: 'RE-ER-RE',
  swaps: 3,
  solution: [[1, 0, 1, 1]],
};
