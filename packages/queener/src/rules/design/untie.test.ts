import { expect, test } from 'vitest';
import { parseBoard, withStars } from '../board.ts';
import { generate } from '../generator/generate.ts';
import { neighboursOf, queenCells, splitRegions } from '../geometry.ts';
import { solve } from '../solver/solve.ts';
import { keeping } from './repair.ts';
import { untie } from './untie.ts';

/** A generated board with one cell given to a neighbour, so that it has several solutions. */
function spoilt(seed) {
  const { board, solution } = generate({ size: 9, stars: 2, difficulty: 'easy', seed });
  const queens = queenCells(board, solution);
  return [...board.regions.keys()]
    .filter((cell) => !queens.includes(cell))
    .flatMap((cell) =>
      neighboursOf(9, cell).map((next) => ({
        ...board,
        regions: board.regions.with(cell, board.regions[next]),
      })),
    )
    .find((next) => splitRegions(next).length === 0 && solve(next).length > 1);
}

test.each(['a', 'b', 'c'])('the board of seed %s is left with one solution and whole regions', (seed) => {
  const board = spoilt(seed);
  const regions = [...board.regions];
  for (const { cell, region } of untie(board, keeping([]), 1)) regions[cell] = region;
  expect(solve({ ...board, regions })).toHaveLength(1);
  expect(splitRegions({ ...board, regions })).toEqual([]);
});

test('locked cells stay as they are', () => {
  const board = spoilt('a');
  const changed = untie(board, keeping([]), 1).map(({ cell }) => cell);
  const cells = [...board.regions.keys()];
  const locked = cells.filter((cell) => !changed.includes(cell));
  expect(changed).toEqual(expect.arrayContaining(untie(board, keeping(locked), 2).map(({ cell }) => cell)));
  expect(untie(board, keeping(cells), 1)).toBeNull();
});

test('a unique board needs no change, and one with no solution gets none', () => {
  const { board } = generate({ size: 8, stars: 2, difficulty: 'easy', seed: 'a' });
  expect(untie(board, keeping([]), 1)).toEqual([]);
  expect(untie(withStars(parseBoard('AABB-AABB-CCDD-CCDD'), 2), keeping([]), 1)).toBeNull();
});
