// The coach's sentences, which the page and the library share.
import { plural, select, t } from '@lingui/core/macro';
import { capitalised, listOf } from '@parlour/play/words';
import { regionLetter, type Cell, type Sized } from '../rules/board.ts';
import type { Step } from '../rules/coach/advice.ts';
import { columnOf, rowOf, type Unit } from '../rules/geometry.ts';
import type { Deduction, DeadEnd } from '../rules/logic/findings.ts';
import { bitsOf, countBits, REGION, type Units } from '../rules/logic/units.ts';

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

export function unitNames({ family, mask }: Units): string {
  const names = bitsOf(mask).map((unit) => (family === REGION ? regionLetter(unit) : unit + 1));
  return namedUnits((['row', 'column', 'region'] as const)[family], names.length, listOf(names));
}

/** With stars a step often rules out many cells at once. More than this are only counted. */
export const MOST_CELLS_NAMED = 2;

const fewCells = (board: Sized, cells: readonly Cell[]): string =>
  cells.length > MOST_CELLS_NAMED
    ? plural(cells.length, { one: '# cell', other: '# cells' })
    : cellNames(board, cells);

type Counted = Deduction & { kind: 'blocks' | 'count' };

function upshotFor(board: Sized, reason: Counted): string {
  switch (reason.so) {
    case 'queen':
      return t`So each block has a queen, and one is a single cell: ${cellName(board, reason.cells[0])}.`;
    case 'touching':
      return t`So each block has a queen, and wherever in it she goes, that rules out ${fewCells(board, reason.cells)}.`;
    case 'rest':
      return t`That uses up all the room, so the rest of ${unitNames(reason.within)} is ruled out.`;
    case 'filled':
      return t`So each block has a queen, which fills ${unitNames(reason.filled)} and rules out the rest of it.`;
  }
}

/** The sum that a count or its dead end rests on. */
function countFor({ units, within, need = 1, room = 0, blocks = [] }: Counted | DeadEnd): string {
  const [names, queens] = [
    capitalised(unitNames(units)),
    plural(need, { one: '# more queen', other: '# more queens' }),
  ];
  const fit = plural(blocks.length, {
    one: 'one 2×2 block, which holds one at most',
    other: '# blocks of 2×2, which hold one each at most',
  });
  if (within.mask === 0) return t`${names} must take ${queens}, in cells that fit in ${fit}.`;
  return blocks.length === 0
    ? t`${names} must take ${queens}, all in ${unitNames(within)}, where there is room for ${room}.`
    : t`${names} must take ${queens}. There is room for ${room} in ${unitNames(within)}, and the other cells fit in ${fit}.`;
}

/** The sentences that differ where a unit holds several queens. */
function sentenceWithStars(board: Sized, { reason, cross }: Step): string | undefined {
  const units = 'units' in reason ? unitNames(reason.units) : '';
  switch (reason.kind) {
    case 'queen':
      return t`The queen on ${cellName(board, reason.cell)} rules out ${plural(cross.length, { one: '# more cell', other: '# more cells' })}: no other queen can touch her, or join a row, column or region that is full.`;
    case 'clash':
      if (reason.rule === 'touch') return undefined;
      return t`The queen on ${cellName(board, reason.cell)} is one too many for her ${select(reason.rule, { row: 'row', column: 'column', other: 'region' })}, so take her back.`;
    case 'last-cell':
      return t`${capitalised(units)} has ${plural(reason.need ?? 1, { one: 'one cell left for its last queen', other: '# cells left for # queens' })}, so a queen goes on ${cellName(board, reason.cells[0])}.`;
    case 'attack':
      return t`Wherever the last queen of ${units} goes, she rules out ${fewCells(board, reason.cells)}.`;
    case 'shape':
      return reason.so
        ? t`Every way to fit the queens of ${units} has one on ${cellName(board, reason.cells[0])}.`
        : t`Every way to fit the queens of ${units} rules out ${fewCells(board, reason.cells)}.`;
    case 'confined':
    case 'group':
      return t`${capitalised(units)} must take ${plural(reason.need ?? 1, { one: '# more queen', other: '# more queens' })}, all in ${unitNames(reason.within)}. That uses up all the room there, so the rest is ruled out.`;
    case 'blocks':
    case 'count':
      return `${countFor(reason)} ${upshotFor(board, reason)}`;
    case 'dead-end':
      return reason.within.mask === 0 && !reason.blocks?.length
        ? t`That leaves ${units} with no way to fit ${plural(reason.need ?? 1, { one: 'another queen', other: '# more queens' })}.`
        : `${countFor(reason)} ${t`That is too little room.`}`;
    default:
      return undefined;
  }
}

export const sentenceFor = (board: Sized, step: Step): string =>
  (board.stars && sentenceWithStars(board, step)) || plainSentence(board, step);

function plainSentence(board: Sized, { reason, cross }: Step): string {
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
      const family = ['row', 'column', 'region'][reason.within.family];
      return t`The queens of ${units} must be in ${within}, so the rest of ${select(family, { row: 'those rows', column: 'those columns', other: 'those regions' })} is ruled out.`;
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
      return t`No short deduction was found here, but a queen goes on ${cell}.`;
    default:
      return '';
  }
}
