import { cursorActions, GridShape, inIndexOrder, need, put, setTag } from '@parlour/play/ecs';
import type { Entity, Trait, World } from 'koota';
import { countKinds, gemsOf, type Board, type Cell, type Slot } from '../rules/board.ts';
import {
  Cascade,
  Frame,
  Holds,
  IsSelected,
  Journey,
  Matched,
  ResetOffer,
  Socket,
  Stock,
  Supposed,
} from './traits.ts';

export const socketsOf = (world: World): Entity[] => inIndexOrder(world.query(Socket), Socket);

const widthOf = (world: World): number => need(world, GridShape).columns;

export const indexOf = (world: World, [row, column]: Cell): number => row * widthOf(world) + column;

export const cellOf = (index: number, columns: number): Cell => [
  Math.floor(index / columns),
  index % columns,
];

export const cellAtIndex = (world: World, index: number): Cell => cellOf(index, widthOf(world));

export const cursorCell = (world: World): Cell => cellAtIndex(world, cursorActions(world).cursor());

export const pointAt = (world: World, cell: Cell): boolean =>
  cursorActions(world).setCursor(indexOf(world, cell));

/** Puts the tag on exactly these cells. */
export function tagCells(world: World, tag: Trait, cells: readonly Cell[]): void {
  const indices = cells.map((cell) => indexOf(world, cell));
  const sockets = indices.length > 0 ? socketsOf(world) : [];
  for (const socket of world.query(tag)) setTag(socket, tag, indices.includes(need(socket, Socket).index));
  for (const index of indices) sockets[index].add(tag);
}

/** Ends the showing of the last move. */
export function settle(world: World): void {
  for (const gem of world.query(Matched)) gem.destroy();
  for (const socket of world.query(Journey)) socket.remove(Journey);
  world.remove(Cascade);
}

/** Makes the table this board, at rest. On a table of another size the cursor starts at the foot. */
export function showBoard(world: World, board: Board): void {
  const slots = board.flat();
  const columns = board[0].length;
  const shape = world.get(GridShape);
  settle(world);
  if (shape?.columns !== columns || shape.count !== slots.length) {
    for (const socket of world.query(Socket)) socket.destroy();
    slots.forEach((_, index) => world.spawn(Socket({ index }), Holds));
    cursorActions(world).shapeGrid(columns, slots.length);
    pointAt(world, [board.length - 1, 0]);
  }
  socketsOf(world).forEach((socket, index) => put(socket, Holds, { slot: slots[index] }));
  tagCells(world, IsSelected, []);
  world.remove(ResetOffer);
  put(world, Stock, { kinds: countKinds(gemsOf(board)) });
}

function boardOf(world: World, slotOf: (socket: Entity) => Slot): Board {
  const slots = socketsOf(world).map(slotOf);
  const columns = widthOf(world);
  return Array.from({ length: slots.length / columns }, (_, row) =>
    slots.slice(row * columns, (row + 1) * columns),
  );
}

export const readBoard = (world: World): Board => boardOf(world, (socket) => need(socket, Holds).slot);

/** The table as it is drawn, which during Show why is not the real one. */
export const readShownBoard = (world: World): Board =>
  boardOf(world, (socket) => (socket.get(Supposed) ?? need(socket, Holds)).slot);

/** Gems only ever slide down, so where they start is all the room that a game needs. One row is left over them. */
export function frameGems(world: World, board: Board): void {
  const cells = gemsOf(board).map(({ cell }) => cell);
  if (cells.length === 0) return world.remove(Frame);
  const columns = cells.map(([, column]) => column);
  const top = Math.max(0, cells[0][0] - 1);
  put(world, Frame, { top, left: Math.min(...columns), right: Math.max(...columns) });
}

/** The frame opens to follow the cursor, and does not close again, so that no gem moves under a pointer. */
export function frameCursor(world: World): void {
  const frame = world.get(Frame);
  const [row, column] = cursorCell(world);
  if (!frame) return;
  const { top, left, right } = frame;
  put(world, Frame, {
    top: Math.min(top, row),
    left: Math.min(left, column),
    right: Math.max(right, column),
  });
}
