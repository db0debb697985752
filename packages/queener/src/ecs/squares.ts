import { cursorActions, need, put, setTag } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import type { Board, Cell } from '../rules/board.ts';
import { IsStroked, Layout, Square } from './traits.ts';

export function inReadingOrder(squares: readonly Entity[]): Entity[] {
  const ordered: Entity[] = [];
  for (const square of squares) ordered[need(square, Square).index] = square;
  return ordered;
}

export const squaresOf = (world: World): Entity[] => inReadingOrder(world.query(Square));

/** Gives the world one entity for each cell of this board, keeping those that it has. */
export function layOut(world: World, board: Board): void {
  const squares = squaresOf(world);
  for (const spare of squares.slice(board.regions.length)) spare.destroy();
  board.regions.forEach((region, index) => put(squares[index] ?? world.spawn(), Square, { index, region }));
  put(world, Layout, board);
  cursorActions(world).shapeGrid(board.size, board.regions.length);
}

export function showStroke(world: World, cells: readonly Cell[]): void {
  squaresOf(world).forEach((square, cell) => setTag(square, IsStroked, cells.includes(cell)));
}
