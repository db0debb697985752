import { accept, refuse, type Rules } from '@parlour/play';
import { need, put, replayHistory } from '@parlour/play/ecs';
import { drafting, type DraftLedger, type Sheet } from '@parlour/play/editor';
import { trait, type World } from 'koota';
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
import { faultsOf } from '../rules/faults.ts';
import { resizeBoard, seatBoard, TABLE_SIDE } from '../rules/seating.ts';
import { showBoard, tagCells } from './sockets.ts';
import { IsFlagged, Tally } from './traits.ts';

/** What the designer started from: an empty table, a draft or an import. */
export interface Layout extends Sheet {
  swaps?: number;
}

/** One undo step: a stroke of the brush, or a change of size. */
export type Edit = { paint: Slot; cells: readonly Cell[] } | { rows: number; columns: number };

export type EditObstacle = 'size' | 'off-table' | 'no-change';

export const EMPTY_LAYOUT: Layout = { name: '', board: formatBoard(seatBoard([['.']])) };

/** On the world: what a click or Enter puts in a slot. With no paint, it cycles through the kinds. */
export const Brush = trait((): { paint?: Slot } => ({}));

/** On the world: the layout, which is also on the table unless the designer is solving it. */
const Laid = trait((): { slots: Board } => ({ slots: [] }));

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

export function showLayout(world: World): void {
  const { slots } = need(world, Laid);
  showBoard(world, slots);
  tagCells(
    world,
    IsFlagged,
    faultsOf(slots).flatMap(({ cells }) => cells),
  );
}

export const layoutHistory = replayHistory<Layout, Board, Edit, DraftLedger, EditObstacle>({
  play: drafting(editing),
  build() {},
  show(world, slots) {
    put(world, Laid, { slots });
    if (!world.has(Tally)) showLayout(world);
  },
  read: (world) => need(world, Laid).slots,
});
