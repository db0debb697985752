import { createWorld } from 'koota';
import { afterAll, expect, test } from 'vitest';
import { cursorActions } from './cursor.ts';

const world = createWorld();
const { shapeGrid, setCursor, moveCursor, jumpCursor, cursor } = cursorActions(world);
afterAll(() => world.destroy());

test.each([
  [0, -1, 0],
  [0, 0, -1],
  [2, 1, 0],
  [3, -1, 0],
  [7, 0, 1],
])('from cell %i of a 3×3 grid, a step of %i, %i stops at the edge', (from, right, down) => {
  shapeGrid(3, 9);
  setCursor(from);
  expect([moveCursor(right, down), cursor()]).toEqual([false, from]);
});

test('a flowing grid runs on from row to row, and down reaches a short last row', () => {
  shapeGrid(3, 5, true);
  setCursor(2);
  expect([moveCursor(1, 0), cursor()]).toEqual([true, 3]);
  setCursor(2);
  expect([moveCursor(0, 1), cursor(), moveCursor(1, 0)]).toEqual([true, 4, false]);
});

test('jumps reach the ends of the row and of the board', () => {
  shapeGrid(3, 9);
  setCursor(4);
  const after = (end, within) => jumpCursor(end, within) && cursor();
  expect([
    after('end', 'row'),
    after('start', 'row'),
    after('end', 'board'),
    after('start', 'board'),
  ]).toEqual([5, 3, 8, 0]);
});
