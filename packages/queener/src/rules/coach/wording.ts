import { capitalised, listOf } from '@parlour/play';
import { regionLetter, type Board, type Cell } from '../board.ts';
import { columnOf, rowOf } from '../geometry.ts';
import { bitsOf, countBits } from '../logic/bits.ts';
import type { Finding } from '../logic/finding.ts';
import { REGION, type Units } from '../logic/units.ts';

const FAMILY_NAMES = ['row', 'column', 'region'];

export const cellName = ({ size }: Board, cell: Cell): string =>
  `row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;

/** Each is called a cell, as "row 6, column 8 and row 7, column 9" can be heard as four whole lines. */
export function cellNames(board: Board, cells: readonly Cell[]): string {
  const names = listOf(cells.map((cell) => `the cell at ${cellName(board, cell)}`));
  return cells.length > 1 ? `${cells.length} cells: ${names}` : names;
}

/** "row 3", "regions A, C and D". */
export function unitNames({ family, mask }: Units): string {
  const names = bitsOf(mask).map((unit) => (family === REGION ? regionLetter(unit) : unit + 1));
  return `${FAMILY_NAMES[family]}${names.length > 1 ? 's' : ''} ${listOf(names)}`;
}

export function sentenceFor(board: Board, finding: Finding): string {
  const units = unitNames(finding.units);
  switch (finding.kind) {
    case 'last-cell':
      return `${capitalised(units)} has one cell left, so its queen goes on ${cellName(board, finding.cells[0])}.`;
    case 'attack':
      return `Wherever the queen of ${units} goes, she rules out ${cellNames(board, finding.cells)}.`;
    case 'confined': {
      const within = unitNames(finding.within);
      return `The queen of ${units} must be in ${within}, so the rest of ${within} is ruled out.`;
    }
    case 'group': {
      const within = unitNames(finding.within);
      const those = `those ${FAMILY_NAMES[finding.within.family]}s`;
      return `The queens of ${units} must be in ${within}, so the rest of ${those} is ruled out.`;
    }
    case 'dead-end':
      if (finding.within.mask === 0) return `That leaves ${units} with no cell for its queen.`;
      return `That leaves ${units} needing ${countBits(finding.units.mask)} queens in just ${unitNames(finding.within)}.`;
  }
}
