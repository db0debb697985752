import { createRandom } from '@parlour/play';
import { expect, test } from 'vitest';
import { parseBoard } from '../board.ts';
import { queenCells, splitRegions } from '../geometry.ts';
import { blobs, boardWhere, everySolution, scattered } from '../testing/boards.ts';
import { keeping, makeUnique } from './repair.ts';
import { listSolutions } from './rivals.ts';

const changed = ({ size, regions }, changes) => ({
  size,
  regions: changes.reduce((all, { cell, region }) => all.with(cell, region), regions),
});

test('solutions are listed as plain enumeration finds them', () => {
  const random = createRandom('rivals');
  const asText = (solutions) => solutions.map((cells) => String(cells.toSorted((a, b) => a - b))).toSorted();
  let total = 0;
  for (let count = 0; count < 40; count++) {
    const board = scattered(7, random);
    const { solutions, isAll } = listSolutions(board, Infinity, { nodes: 0 });
    expect([asText(solutions), isAll]).toEqual([
      asText(everySolution(board).map((one) => queenCells(board, one))),
      true,
    ]);
    total += solutions.length;
  }
  expect(total).toBeGreaterThan(20);
});

test('boards with no solution or several get one, keeping locked cells and whole regions', () => {
  const random = createRandom('repair');
  const counts = new Set();
  for (let count = 0; count < 12; count++) {
    const board = blobs(6 + (count % 2), random);
    const locked = random.shuffled([...board.regions.keys()]).slice(0, 6);
    const changes = makeUnique(board, keeping(locked));
    const after = changed(board, changes);
    counts.add(Math.min(everySolution(board).length, 2));
    expect([everySolution(after).length, splitRegions(after)]).toEqual([1, []]);
    expect(changes.filter(({ cell }) => locked.includes(cell))).toEqual([]);
    expect(changes.length).toBeLessThan(board.regions.length / 4);
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 2]));
});

test('one change is found where one will do, and none where none is needed', () => {
  const board = parseBoard('AABB-AABB-CCDD-CCDD');
  const changes = makeUnique(board, keeping([]));
  expect(changes).toHaveLength(1);
  expect(makeUnique(changed(board, changes), keeping([]))).toEqual([]);
});

test('even plain stripes are mended', () => {
  const board = boardWhere(7, (row) => row);
  expect(everySolution(changed(board, makeUnique(board, keeping([]))))).toHaveLength(1);
});

test('a region in pieces stays no more broken than it was', () => {
  const board = parseBoard('AABBA-AABBC-DDDCC-DDEEC-EEEEC');
  const after = changed(board, makeUnique(board, keeping([4])));
  expect([everySolution(after).length, splitRegions(after)]).toEqual([1, [0]]);
});

test.each(['AABB-AABB-CCDD-CCDD', 'ABCC-CCCC-CCDD-DDDD'])(
  '%s cannot be mended with every cell locked',
  (text) => {
    expect(makeUnique(parseBoard(text), () => false)).toBeNull();
  },
);
