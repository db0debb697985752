import { createRandom } from '@parlour/play';
import { expect, test } from 'vitest';
import { parseBoard, withStars } from '../board.ts';
import { generate } from '../generator/generate.ts';
import { neighboursOf, queenCells, splitRegions } from '../geometry.ts';
import { solve } from '../solver/solve.ts';
import { keeping } from './repair.ts';
import { untie } from './untie.ts';

/** A generated board whose borders have been moved at random, so that it has several solutions. */
function spoilt(seed) {
  const { board, solution } = generate({ size: 9, stars: 2, difficulty: 'easy', seed });
  const [queens, random] = [queenCells(board, solution), createRandom(seed)];
  let now = board;
  for (let tries = 0; tries < 400 || solve(now).length === 1; tries++) {
    const cell = random.below(81);
    const next = { ...now, regions: now.regions.with(cell, now.regions[random.pick(neighboursOf(9, cell))]) };
    if (!queens.includes(cell) && splitRegions(next).length === 0) now = next;
  }
  return now;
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
  const [{ cell: locked }] = untie(board, keeping([]), 1);
  expect(untie(board, keeping([locked]), 1).map(({ cell }) => cell)).not.toContain(locked);
  expect(untie(board, keeping([...board.regions.keys()]), 1)).toBeNull();
});

test('a unique board needs no change, and one with no solution gets none', () => {
  const { board } = generate({ size: 8, stars: 2, difficulty: 'easy', seed: 'a' });
  expect(untie(board, keeping([]), 1)).toEqual([]);
  expect(untie(withStars(parseBoard('AABB-AABB-CCDD-CCDD'), 2), keeping([]), 1)).toBeNull();
});
