// The table in words, for those who cannot see it.
import { capitalised } from '@parlour/play/words';
import {
  countKinds,
  EMPTY,
  gemsOf,
  KIND_NAMES,
  slotAt,
  type Board,
  type Cell,
  type Slot,
} from '../../rules/board.ts';
import { describeCounts, placeOf } from '../../words/gems.ts';
import { neighbourOf, WAYS, type Way } from './ways.ts';

export const WAY_WORDS: Record<Way, string> = {
  Up: 'above',
  Down: 'below',
  Left: 'to the left',
  Right: 'to the right',
};

export const nameOf = (slot: Slot): string => (slot === EMPTY ? 'empty' : KIND_NAMES[slot]);

/** "ruby, 2 empty, opal". The empty slots at the end go unsaid. */
function readLine(slots: readonly Slot[]): string {
  const runs = slots.join('').replace(/\.+$/, '').match(/\.+|./g) ?? [EMPTY];
  return runs.map((run) => (run.length > 1 ? `${run.length} empty` : nameOf(run as Slot))).join(', ');
}

export const readRow = (board: Board, row: number): string => `Row ${row + 1}: ${readLine(board[row])}.`;

export const readColumn = (board: Board, column: number): string =>
  `Column ${column + 1}, up from row ${board.length}: ${readLine(board.map((slots) => slots[column]).reverse())}.`;

export function readBeside(board: Board, cell: Cell): string {
  const neighbours = WAYS.map((way) => {
    const slot = slotAt(board, neighbourOf(cell, way));
    return `${slot ? nameOf(slot) : 'the edge'} ${WAY_WORDS[way]}`;
  });
  return `${capitalised(neighbours.join(', '))}.`;
}

const EMPTY_TABLE = 'The table is empty.';

export function readKinds(board: Board): string {
  const counts = countKinds(gemsOf(board));
  return counts.length > 0 ? `${describeCounts(counts)}.` : EMPTY_TABLE;
}

/** The rows that have a gem in them. */
export function sectionsOf(board: Board): { heading: string; text: string }[] {
  const rows = new Set(gemsOf(board).map(({ cell }) => cell[0]));
  const sections = [...rows].map((row) => ({ heading: `Row ${row + 1}`, text: `${readLine(board[row])}.` }));
  return [...sections, { heading: 'Kinds', text: readKinds(board) }];
}

export function readTable(board: Board): string {
  const rows = new Set(gemsOf(board).map(({ cell }) => cell[0]));
  return [...rows].map((row) => readRow(board, row)).join(' ') || EMPTY_TABLE;
}

/** A slot's name, in full and in brief. `remarks` are such as "selected". */
export function nameSlot(cell: Cell, slot: Slot, remarks: string[]): { label: string; brief: string } {
  return {
    label: [capitalised(placeOf(cell)), nameOf(slot), ...remarks].join(', '),
    brief: [capitalised(nameOf(slot)), ...remarks, `${cell[0] + 1} ${cell[1] + 1}`].join(', '),
  };
}
