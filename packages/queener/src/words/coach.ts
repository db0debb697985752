// The coach's sentences, which the page and the library share.
import { plural, select, t } from '@lingui/core/macro';
import { capitalised, listOf } from '@parlour/play/words';
import { regionLetter, type Cell, type Sized } from '../rules/board.ts';
import type { Step } from '../rules/coach/advice.ts';
import { columnOf, rowOf } from '../rules/geometry.ts';
import { bitsOf, countBits, REGION, type Units } from '../rules/logic/units.ts';
import type { Unit } from '../rules/play/clashes.ts';

export const cellName = ({ size }: Sized, cell: Cell): string =>
  t`row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;

/** Each is called a cell, as "row 6, column 8 and row 7, column 9" can be heard as four whole lines. */
export function cellNames(board: Sized, cells: readonly Cell[]): string {
  const names = listOf(cells.map((cell) => t`the cell at ${cellName(board, cell)}`));
  return plural(cells.length, { 1: `${names}`, other: `# cells: ${names}` });
}

/** "row 3", "regions A, C and D". */
export function namedUnits(unit: Unit, count: number, names: string | number): string {
  if (unit === 'row') return plural(count, { one: `row ${names}`, other: `rows ${names}` });
  if (unit === 'column') return plural(count, { one: `column ${names}`, other: `columns ${names}` });
  return plural(count, { one: `region ${names}`, other: `regions ${names}` });
}

function unitNames({ family, mask }: Units): string {
  const names = bitsOf(mask).map((unit) => (family === REGION ? regionLetter(unit) : unit + 1));
  return namedUnits((['row', 'column', 'region'] as const)[family], names.length, listOf(names));
}

export function sentenceFor(board: Sized, { reason, cross }: Step): string {
  const cell = 'cell' in reason ? cellName(board, reason.cell) : '';
  const units = 'units' in reason ? unitNames(reason.units) : '';
  const within = 'within' in reason ? unitNames(reason.within) : '';
  switch (reason.kind) {
    case 'unsolvable':
      return t`This board has no solution.`;
    case 'solved':
      return t`Every queen is in place.`;
    case 'clash':
      return t`The queen on ${cell} ${select(reason.rule, { row: 'shares a row with', column: 'shares a column with', region: 'shares a region with', other: 'touches' })} the one on ${cellName(board, reason.other)}, so take her back.`;
    case 'misfit':
      return t`The queen on ${cell} fits no solution with your other queens, so take her back.`;
    case 'wrong-queen':
      return t`The queen on ${cell} is in no solution, so take her back.`;
    case 'wrong-cross':
      return t`The X on ${cell} covers a cell that you will need, so clear it.`;
    case 'queen':
      return t`The queen on ${cell} rules out ${plural(cross.length, { one: '# more cell', other: '# more cells' })}: no other queen can share her row, column or region, or touch her.`;
    case 'last-cell':
      return t`${capitalised(units)} has one cell left, so its queen goes on ${cellName(board, reason.cells[0])}.`;
    case 'attack':
      return t`Wherever the queen of ${units} goes, she rules out ${cellNames(board, reason.cells)}.`;
    case 'confined':
      return t`The queen of ${units} must be in ${within}, so the rest of ${within} is ruled out.`;
    case 'group': {
      const those = [t`those rows`, t`those columns`, t`those regions`][reason.within.family];
      return t`The queens of ${units} must be in ${within}, so the rest of ${those} is ruled out.`;
    }
    case 'suppose':
      return t`Suppose a queen stood on ${cell}.`;
    case 'dead-end':
      return reason.within.mask === 0
        ? t`That leaves ${units} with no cell for its queen.`
        : t`That leaves ${units} needing ${countBits(reason.units.mask)} queens in just ${within}.`;
    case 'contradiction':
      return t`A queen on ${cell} would leave too little room for ${units}, so that cell is ruled out.`;
    case 'choice':
      return t`More than one solution is left, so this is a choice, not a deduction: one has a queen on ${cell}.`;
    case 'reveal':
      return t`The coach sees no short deduction here, but can reveal that a queen goes on ${cell}.`;
  }
}
