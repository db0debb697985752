import { accept, refuse, type Puzzle } from '@parlour/play';
import { createHistory } from '@parlour/play/ecs';
import { trait } from 'koota';
import {
  faultsOf,
  formatBoard,
  MAX_SIDE,
  parseBoard,
  resizeBoard,
  seatBoard,
  slotAt,
  TABLE_SIDE,
  withSlots,
  type Board,
  type Cell,
  type Slot,
} from '../rules/index.ts';
import { readBoard, showBoard, tagCells } from './sockets.ts';
import { IsFlagged } from './traits.ts';

/** What the designer started from: an empty table, a draft or an import. */
export interface Layout {
  board: string;
}

/** One undo step: a stroke of the brush, or a change of size. */
export type Edit = { paint: Slot; cells: readonly Cell[] } | { rows: number; columns: number };

/** Undo gives back everything in the designer. */
export type NoLedger = Record<never, never>;

export const EMPTY_LAYOUT: Layout = { board: formatBoard(seatBoard([['.']])) };

/** On the world: what a click or Enter puts in a slot. With no paint, it cycles through the kinds. */
export const Brush = trait((): { paint?: Slot } => ({}));

const isSide = (length: number): boolean => length >= TABLE_SIDE && length <= MAX_SIDE;

export const editing: Puzzle<Layout, Board, Edit> = {
  start: ({ board }) => seatBoard(parseBoard(board)),

  apply(board, edit) {
    if ('rows' in edit) {
      return isSide(edit.rows) && isSide(edit.columns)
        ? accept(resizeBoard(board, edit.rows, edit.columns))
        : refuse(board, `A table has ${TABLE_SIDE} to ${MAX_SIDE} rows and columns.`);
    }
    const slots = edit.cells.map((cell) => slotAt(board, cell));
    if (slots.includes(undefined)) return refuse(board, 'That is off the table.');
    if (slots.every((slot) => slot === edit.paint)) return refuse(board, 'That changes nothing.');
    return accept(
      withSlots(
        board,
        edit.cells.map((cell) => [cell, edit.paint]),
      ),
    );
  },
};

export const layoutHistory = createHistory<Layout, Board, Edit, NoLedger>({
  puzzle: editing,
  freshLedger: () => ({}),
  build: (world, layout) => showBoard(world, editing.start(layout)),
  show(world, board) {
    const atFault = faultsOf(board).flatMap(({ cells }) => cells);
    showBoard(world, board);
    tagCells(world, IsFlagged, atFault);
  },
  read: readBoard,
});
