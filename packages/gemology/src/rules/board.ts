import { InputError } from '@parlour/play';

export const KINDS = ['D', 'E', 'O', 'Q', 'R', 'S', 'T'] as const;
/** As designs and file names spell them, in the same order. */
export const SPELT_KINDS: readonly string[] = [
  'diamond',
  'emerald',
  'opal',
  'quartz',
  'ruby',
  'sapphire',
  'topaz',
];
export const EMPTY = '.';
/** The most rows, and the most columns, that a table has. */
export const MAX_SIDE = 12;
/** The fewest gems that make a line. */
export const LINE = 3;

export type Kind = (typeof KINDS)[number];
export type Slot = Kind | typeof EMPTY;
/** Rows from the top, all of one length. Gems slide towards the last row. */
export type Board = readonly (readonly Slot[])[];
/** Counted from 0 at the top left of the board that it is used with. */
export type Cell = readonly [row: number, column: number];

export interface Gem {
  kind: Kind;
  cell: Cell;
}

export const isSlot = (letter: string): letter is Slot => letter === EMPTY || KINDS.includes(letter as Kind);

/** Undefined for a cell off the board. */
export const slotAt = (board: Board, [row, column]: Cell): Slot | undefined => board[row]?.[column];

/** Every gem, in reading order. */
export function gemsOf(board: Board): Gem[] {
  const gems: Gem[] = [];
  board.forEach((slots, row) => {
    slots.forEach((kind, column) => {
      if (kind !== EMPTY) gems.push({ kind, cell: [row, column] });
    });
  });
  return gems;
}

export interface KindCount {
  kind: Kind;
  count: number;
}

/** The kinds that are among these gems, each with its count. */
export const countKinds = (gems: readonly Gem[]): KindCount[] =>
  KINDS.map((kind) => ({ kind, count: gems.filter((gem) => gem.kind === kind).length })).filter(
    ({ count }) => count > 0,
  );

/** How many gems each column holds. */
export const heightsOf = (board: Board): number[] =>
  board[0].map((_, column) => board.filter((slots) => slots[column] !== EMPTY).length);

/** A copy of the board with the given cells changed. */
export function withSlots(board: Board, changes: readonly (readonly [Cell, Slot])[]): Board {
  const rows = board.map((slots) => [...slots]);
  for (const [[row, column], slot] of changes) rows[row][column] = slot;
  return rows;
}

export const formatBoard = (board: Board): string => board.map((slots) => slots.join('')).join('-');

/** Why board text cannot be read. */
export type BoardFault =
  | { code: 'empty-board' | 'too-many-rows' }
  | { code: 'row-too-wide' | 'ragged-row'; row: number; count: number; width: number }
  | { code: 'not-a-gem'; letter: string; cell: Cell };

/** Reads board text such as `RE-ER-RE`, in either case, keeping its size. It does not look for faults. */
export function parseBoard(text: string): Board {
  const rows = text.trim().split('-', MAX_SIDE + 1);
  const width = rows[0].length;
  if (rows.join('') === '') throw new InputError<BoardFault>({ code: 'empty-board' });
  if (rows.length > MAX_SIDE) throw new InputError<BoardFault>({ code: 'too-many-rows' });
  return rows.map((letters, row) => {
    const count = letters.length;
    if (count > MAX_SIDE) throw new InputError<BoardFault>({ code: 'row-too-wide', row, count, width });
    const slots = Array.from(letters, (letter, column) => {
      const slot = letter.toUpperCase();
      if (isSlot(slot)) return slot;
      throw new InputError<BoardFault>({ code: 'not-a-gem', letter, cell: [row, column] });
    });
    if (count !== width) throw new InputError<BoardFault>({ code: 'ragged-row', row, count, width });
    return slots;
  });
}
