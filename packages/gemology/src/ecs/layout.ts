import { accept, refuse, type Rules } from '@parlour/play';
import { put, replayHistory } from '@parlour/play/ecs';
import { trait } from 'koota';
import {
  formatBoard,
  MAX_SIDE,
  parseBoard,
  slotAt,
  withSlots,
  type Board,
  type Cell,
  type Slot,
} from '../rules/board.ts';
import { faultsOf, type LayoutFault } from '../rules/faults.ts';
import { resizeBoard, seatBoard, TABLE_SIDE } from '../rules/seating.ts';
import { readBoard, showBoard, tagCells } from './sockets.ts';
import { IsFlagged } from './traits.ts';

/** What the designer started from: an empty table, a draft or an import. */
export interface Layout {
  board: string;
}

/** One undo step: a stroke of the brush, or a change of size. */
export type Edit = { paint: Slot; cells: readonly Cell[] } | { rows: number; columns: number };

export type EditObstacle = 'size' | 'off-table' | 'no-change';

/** Undo gives back everything in the designer. */
export type NoLedger = Record<never, never>;

export const EMPTY_LAYOUT: Layout = { board: formatBoard(seatBoard([['.']])) };

/** On the world: what a click or Enter puts in a slot. With no paint, it cycles through the kinds. */
export const Brush = trait((): { paint?: Slot } => ({}));

/** On the world while it holds a layout: that layout's text, to compare and to share, and its faults. */
export const Review = trait((): { board: string; faults: LayoutFault[] } => ({ board: '', faults: [] }));

const isSide = (length: number): boolean => length >= TABLE_SIDE && length <= MAX_SIDE;

export const editing: Rules<Layout, Board, Edit, EditObstacle> = {
  start: ({ board }) => seatBoard(parseBoard(board)),

  apply(board, edit) {
    if ('rows' in edit) {
      return isSide(edit.rows) && isSide(edit.columns)
        ? accept(resizeBoard(board, edit.rows, edit.columns))
        : refuse(board, 'size');
    }
    const slots = edit.cells.map((cell) => slotAt(board, cell));
    if (slots.includes(undefined)) return refuse(board, 'off-table');
    if (slots.every((slot) => slot === edit.paint)) return refuse(board, 'no-change');
    const changes = edit.cells.map((cell): [Cell, Slot] => [cell, edit.paint]);
    return accept(withSlots(board, changes));
  },
};

export const layoutHistory = replayHistory<Layout, Board, Edit, NoLedger, EditObstacle>({
  play: { ...editing, freshLedger: () => ({}), status: () => 'playing', result: () => undefined },
  build: (world, layout) => showBoard(world, editing.start(layout)),
  show(world, board) {
    const faults = faultsOf(board);
    const flagged = faults.flatMap(({ cells }) => cells);
    showBoard(world, board);
    tagCells(world, IsFlagged, flagged);
    put(world, Review, { board: formatBoard(board), faults });
  },
  read: readBoard,
});
