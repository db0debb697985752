import { createRandom, InputError } from '@parlour/play';
import { expect, test } from 'vitest';
import { worded } from '../../testing/refusals.ts';
import { parseBoard } from '../board.ts';
import { clashBetween, queenCells } from '../geometry.ts';
import { Position } from '../logic/position.ts';
import { boardWhere, everySolution, scattered, stripes } from '../testing/boards.ts';
import { addsUp } from './arithmetic.ts';
import { findSolutions, solutionWith, solve } from './solve.ts';

const random = createRandom('solver');
const SAMPLES = Array.from({ length: 400 }, (_, at) => scattered(4 + (at % 5), random)).map((board) => ({
  board,
  all: everySolution(board),
}));

test('it agrees with plain enumeration on boards with none, one and several solutions', () => {
  const counts = new Set();
  for (const { board, all } of SAMPLES) {
    const found = solve(board).map(String);
    expect(new Set(found).size).toBe(Math.min(all.length, 2));
    expect(all.map(String)).toEqual(expect.arrayContaining(found));
    counts.add(found.length);
  }
  expect(counts).toEqual(new Set([0, 1, 2]));
});

test('restarts neither lose a solution nor count one twice', () => {
  const byRows = boardWhere(7, (row) => row);
  const found = findSolutions(Position.of(byRows), Infinity);
  expect(found.map(String).sort()).toEqual(everySolution(byRows).map(String).sort());
});

test('solutionWith finds a solution exactly when one holds the queens and avoids the crosses', () => {
  for (const { board, all } of SAMPLES) {
    const [queens, crosses] = [2, 3].map((most) =>
      Array.from({ length: random.below(most + 1) }, () => random.below(board.regions.length)),
    );
    const fitting = all.filter((solution) => {
      const cells = queenCells(board, solution);
      return queens.every((cell) => cells.includes(cell)) && !crosses.some((cell) => cells.includes(cell));
    });
    expect(fitting.length > 0 ? fitting : [null]).toContainEqual(solutionWith(board, queens, crosses));
  }
});

test('two queens that each fit a solution need not fit one together', () => {
  const board = parseBoard('AABB-AABB-CCDD-CCDD');
  expect(solutionWith(board, [1])).toEqual([1, 3, 0, 2]);
  expect(solutionWith(board, [11])).toEqual([2, 0, 3, 1]);
  expect(solutionWith(board, [1, 11])).toBeNull();
});

test('a wide-open 20×20 board gets two sound solutions', () => {
  const board = boardWhere(20, (row, column) => 4 * Math.floor(row / 4) + Math.floor(column / 5));
  const solutions = solve(board).map((one) => queenCells(board, one));
  expect(solutions.map((queens) => queens.length)).toEqual([20, 20]);
  for (const queens of solutions)
    expect(queens.filter((a) => queens.some((b) => clashBetween(board, a, b)))).toEqual([]);
});

test.each([
  [
    'eleven regions in ten rows',
    (row, column) => (row < 10 ? (row + column) % 9 : 9 + ((row + column) % 11)),
  ],
  [
    'two regions that must touch, in the last corner',
    (row, column) => (row > 17 && column > 17 ? row : row % 18),
  ],
  ['diagonal stripes', (row, column) => (row + column) % 20],
  [
    'an odd number of regions on the dark squares',
    (row, column) => ((row + column) % 2 ? random.below(9) : 9 + random.below(11)),
  ],
])('a 20×20 board with %s is proved unsolvable', (_, regionAt) => {
  expect(solve(boardWhere(20, regionAt))).toEqual([]);
});

test('the arithmetic test never condemns a board that has a solution', () => {
  const solvable = SAMPLES.filter(({ all }) => all.length > 0).slice(0, 80);
  expect(solvable.filter(({ board }) => !addsUp(Position.of(board)))).toEqual([]);
  expect([8, 9, 10, 11].map((size) => addsUp(Position.of(stripes(size))))).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

test('a search that runs out of work says so instead of answering', () => {
  const search = worded(() => findSolutions(Position.of(stripes(20)), 2, 100));
  expect(search).toThrow(InputError);
  expect(search).toThrow('limit of work');
});
