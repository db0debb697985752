import { fingerprint } from '@parlour/play';
import { expect, test } from 'vitest';
import { analyse } from '../rules/analyse.ts';
import { formatBoard, parseBoard } from '../rules/board.ts';
import { splitRegions } from '../rules/geometry.ts';
import { DIFFICULTIES } from '../rules/offered.ts';
import { LEVEL_NAMES } from '../words/levels.ts';
import { FIRST_LEVEL } from './first-level.ts';
import { LEVELS } from './levels.ts';

const pictures = LEVELS.filter(({ colours }) => colours);
const walk = LEVELS.filter(({ colours, board }) => !colours && !board.includes('*'));
const sky = LEVELS.filter(({ board }) => board.startsWith('2*'));

test.each(LEVELS)('$id has just its solution and is $difficulty', ({ board: text, solution, difficulty }) => {
  const board = parseBoard(text);
  expect(formatBoard(board)).toBe(text);
  expect(splitRegions(board)).toEqual([]);
  expect(analyse(board)).toEqual({ solutions: [solution], difficulty });
});

test('there are at least sixty, all different, starting with the first', () => {
  expect(LEVELS.length).toBeGreaterThanOrEqual(60);
  expect(new Set(LEVELS.map(({ id }) => id)).size).toBe(LEVELS.length);
  expect(new Set(LEVELS.map(({ board }) => board)).size).toBe(LEVELS.length);
  expect(LEVELS[0]).toBe(FIRST_LEVEL);
});

test('every level has a name, listed in the order of play', () => {
  expect(Object.keys(LEVEL_NAMES)).toEqual(LEVELS.map(({ id }) => id));
});

test('the released levels keep their ids and boards', () => {
  expect(fingerprint(walk.map(({ id, board }) => id + board).join())).toBe('1mpfiuh19igk4t');
});

test('at least thirty pictures follow the first level, and climb from it by small steps', () => {
  expect(pictures.length).toBeGreaterThanOrEqual(30);
  expect(LEVELS.slice(1, pictures.length + 1)).toEqual(pictures);
  const heights = [FIRST_LEVEL, ...pictures].map(
    ({ board, difficulty }) => parseBoard(board).size + 1.5 * DIFFICULTIES.indexOf(difficulty),
  );
  const steps = heights.slice(1).map((height, at) => height - heights[at]);
  expect(steps.filter((step) => step < 0 || step > 1)).toEqual([]);
});

test('the rest climb from 5×5 to 12×12, each dozen larger and harder than the last', () => {
  const sizes = walk.map(({ board }) => parseBoard(board).size);
  const ranks = walk.map(({ difficulty }) => DIFFICULTIES.indexOf(difficulty));
  expect([...new Set(sizes)]).toEqual([5, 6, 7, 8, 9, 10, 11, 12]);
  for (const measure of [sizes, ranks]) {
    const dozens = [0, 12, 24, 36, 48, 60].map((from) =>
      measure.slice(from, from + 12).reduce((a, b) => a + b),
    );
    expect(dozens).toEqual(dozens.toSorted((a, b) => a - b));
  }
});

test('thirty two-star levels come last, and bring in each difficulty in turn', () => {
  expect(LEVELS.slice(-30)).toEqual(sky);
  expect([...new Set(sky.map(({ difficulty }) => difficulty))]).toEqual(DIFFICULTIES);
});
