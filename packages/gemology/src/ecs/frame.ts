import { put } from '@parlour/play/ecs';
import { trait, type World } from 'koota';
import { gemsOf, type Board } from '../rules/board.ts';
import { cursorCell } from './sockets.ts';

/** On the world: the part of the table that is drawn. It reaches to the foot. Without it, all is drawn. */
export const Frame = trait(() => ({ top: 0, left: 0, right: 0 }));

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
