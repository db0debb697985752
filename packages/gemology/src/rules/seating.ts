import { EMPTY, formatBoard, gemsOf, parseBoard, type Board } from './board.ts';
import type { Swap } from './moves.ts';
import type { Setup, Table } from './puzzle.ts';

/** The side of the table that a smaller board is seated on. */
export const TABLE_SIDE = 8;

/** The board at the bottom left of a table of exactly this size. What does not fit is dropped. */
export function resizeBoard(board: Board, rows: number, columns: number): Board {
  const added = rows - board.length;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (__, column) => board[row - added]?.[column] ?? EMPTY),
  );
}

/** The board at the bottom left of a table of at least 8×8. */
export const seatBoard = (board: Board): Board =>
  resizeBoard(board, Math.max(TABLE_SIDE, board.length), Math.max(TABLE_SIDE, board[0].length));

/** Undoes seating: drops the empty rows on top and the empty columns on the right. */
export function trimBoard(board: Board): Board {
  const cells = gemsOf(board).map(({ cell }) => cell);
  const rows = Math.max(1, ...cells.map(([row]) => board.length - row));
  return resizeBoard(board, rows, Math.max(1, ...cells.map(([, column]) => column + 1)));
}

/** The same swaps, counted on `to`: a seated, trimmed or resized copy of `from`. */
export function shiftSwaps(swaps: readonly Swap[], from: Board, to: Board): Swap[] {
  const added = to.length - from.length;
  return swaps.map(([row, column, otherRow, otherColumn]) => [
    row + added,
    column,
    otherRow + added,
    otherColumn,
  ]);
}

function reshaped<Given extends Table>(table: Given, reshape: (board: Board) => Board): Given {
  const from = parseBoard(table.board);
  const to = reshape(from);
  const solution = table.solution && { solution: shiftSwaps(table.solution, from, to) };
  return { ...table, board: formatBoard(to), ...solution };
}

/** A setup with its board seated and its `solution`, if it has one, shifted to match. */
export const seatTable = <Given extends Table>(table: Given): Given => reshaped(table, seatBoard);

/** A setup with its board trimmed and its `solution`, if it has one, shifted to match. */
export const trimTable = <Given extends Table>(table: Given): Given => reshaped(table, trimBoard);

/** Moves carry over between two tables only if this is the same. */
export const seatingOf = (table: Setup): string => `${seatTable(table).board} ${table.swaps}`;

/** One text for a layout, whatever its case and whatever empty margin surrounds it. */
export function canonicalBoard(text: string): string {
  const board = trimBoard(parseBoard(text));
  const margin = Math.min(board[0].length - 1, ...gemsOf(board).map(({ cell }) => cell[1]));
  return formatBoard(board.map((slots) => slots.slice(margin)));
}
