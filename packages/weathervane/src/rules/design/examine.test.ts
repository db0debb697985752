import { createRandom } from '@parlour/play';
import { expect, test } from 'vitest';
import { solve } from '../solve.ts';
import { editing } from './edits.ts';
import { examine } from './examine.ts';
import { nearestStart } from './nearest.ts';

function randomBoard(random, count, linking = 0.5) {
  const vanes = [...Array(count).keys()];
  return {
    start: vanes.map(() => random.below(8)),
    links: vanes.map((vane) => vanes.filter((other) => other !== vane && random.next() < linking)),
    pinned: vanes.filter(() => random.next() < 0.3),
    target: random.below(8),
  };
}

const distance = (a, b) =>
  a.reduce((sum, way, at) => sum + Math.min((way - b[at]) & 7, (b[at] - way) & 7), 0);
const isPuzzle = (board) => Boolean(solve(board, 0).turns?.length);

test('the nearest start is as near as trying every start finds', () => {
  const random = createRandom('nearest');
  for (let round = 0; round < 40; round++) {
    const board = randomBoard(random, 2 + (round % 3));
    const starts = Array.from({ length: 8 ** board.start.length }, (_, code) =>
      board.start.map((__, at) => (code >> (3 * at)) & 7),
    );
    const least = Math.min(
      ...starts.filter((start) => isPuzzle({ ...board, start })).map((start) => distance(start, board.start)),
    );
    const found = nearestStart(board);
    expect(
      found && [
        distance(found.start, board.start),
        isPuzzle({ ...board, start: found.start }),
        found.isNearest,
      ],
    ).toEqual(least < Infinity ? [least, true, true] : undefined);
  }
});

test('the largest villages are offered a start that can be solved', () => {
  const random = createRandom('large');
  for (const linking of [0.03, 0.1, 0.5]) {
    const board = randomBoard(random, 24, linking);
    expect(isPuzzle({ ...board, start: nearestStart(board).start })).toBe(true);
  }
});

test.each([
  [{ start: [1, 3], links: [[], []], pinned: [1] }, [1]],
  [{ start: [1, 1, 2], links: [[], [2], [1]], pinned: [] }, [1, 2]],
  [{ start: [1, 2, 5, 7], links: [[2], [2], [], []], pinned: [2] }, [0, 1, 2]],
])('the reason why %j has no solution is vanes %j', (board, clash) => {
  expect(examine({ ...board, target: 0 }).clash).toEqual(clash);
});

test('removing a vane renumbers the links and pins after it', () => {
  const board = { start: [1, 2, 3], links: [[1, 2], [0], [1]], pinned: [1, 2], target: 0 };
  expect(editing.apply(board, { removed: 1 }).state).toEqual({
    start: [1, 3],
    links: [[1], []],
    pinned: [1],
    target: 0,
  });
});
