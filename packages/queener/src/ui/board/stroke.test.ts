import { expect, test } from 'vitest';
import { followStroke } from './stroke.ts';

// A 12×12 on a phone 360 pixels wide.
const [SIZE, CELL_PX, REACH] = [12, 26, 0.6];

/** The cells, as [row, column], of a stroke along `path(t)` in many small moves. */
function drawn(path, moves = 80) {
  const follow = followStroke(SIZE, Math.floor(path(0).y) * SIZE + Math.floor(path(0).x), path(0), REACH);
  const cells = Array.from({ length: moves }, (_, move) => follow(path((move + 1) / moves))).at(-1);
  return cells.map((cell) => [Math.floor(cell / SIZE), cell % SIZE]);
}

const run = (length, cellFor) => Array.from({ length }, (_, step) => cellFor(step));

test.each(run(8, (eighth) => (eighth * Math.PI) / 4))(
  'a tap at a corner that rolls 7 pixels is one cell (%d)',
  (angle) => {
    const roll = (t) => (t * 7) / CELL_PX;
    for (const corner of [3.02, 3.98])
      expect(
        drawn((t) => ({ x: corner + roll(t) * Math.cos(angle), y: corner + roll(t) * Math.sin(angle) })),
      ).toEqual([[3, 3]]);
  },
);

test.each([
  [11, 0.9, 80],
  [11, -0.9, 6],
  [5, 0.7, 80],
  [3, -0.55, 30],
])('a drag over %i cells that bows by %d of a cell keeps its line', (length, bow, moves) => {
  const along = (t) => 0.5 + t * length;
  const across = (t) => 4.5 + bow * Math.sin(t * Math.PI);
  expect(drawn((t) => ({ x: along(t), y: across(t) }), moves)).toEqual(run(length + 1, (step) => [4, step]));
  expect(drawn((t) => ({ x: across(t), y: along(t) }), moves)).toEqual(run(length + 1, (step) => [step, 4]));
});

test('a drag that sags into the next row as it ends keeps its own', () => {
  expect(drawn((t) => ({ x: 0.5 + t * 8, y: 2.7 + t * t * 0.9 }))).toEqual(run(9, (step) => [2, step]));
});

test('a turn is taken, even of one cell', () => {
  const cells = drawn((t) => ({ x: 0.5 + Math.min(t * 4, 3), y: 0.5 + Math.max(t * 4 - 3, 0) }));
  expect(cells).toEqual([...run(4, (step) => [0, step]), [1, 3]]);
});

test('a diagonal stays one', () => {
  expect(drawn((t) => ({ x: 0.5 + t * 4, y: 0.5 + t * 4 }))).toEqual(run(5, (step) => [step, step]));
});

test('a drag that runs off the board marks nothing beside it', () => {
  const cells = drawn((t) => ({ x: 9.5 + Math.min(t * 8, 4), y: 0.5 + Math.max(t * 8 - 4, 0) }));
  expect(cells).toEqual(run(3, (step) => [0, 9 + step]));
});
