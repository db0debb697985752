import { cursorActions, inIndexOrder, put } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import type { Board, Cell } from '../rules/board.ts';
import { Layout, Square, Stroke } from './traits.ts';

export const squaresOf = (world: World): Entity[] => inIndexOrder(world.query(Square), Square);

/** Gives the world one entity for each cell of this board, keeping those that it has. */
export function layOut(world: World, board: Board): void {
  const squares = squaresOf(world);
  for (const spare of squares.slice(board.regions.length)) spare.destroy();
  board.regions.forEach((region, index) => put(squares[index] ?? world.spawn(), Square, { index, region }));
  put(world, Layout, board);
  cursorActions(world).shapeGrid(board.size, board.regions.length);
}

export function showStroke(world: World, cells: readonly Cell[]): void {
  put(world, Stroke, { cells });
}
