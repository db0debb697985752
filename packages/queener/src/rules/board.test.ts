import { expect, test } from 'vitest';
import { worded } from '../testing/refusals.ts';
import { formatBoard, parseBoard } from './board.ts';
import { cellsAttackedBy, clashBetween, neighboursOf, splitRegions } from './geometry.ts';

const QUARTERS = parseBoard('AABB-AABB-CCDD-CCDD');

test('board text is relettered in reading order', () => {
  expect(formatBoard(parseBoard('wwWW-wwWW-77AA-77AA'))).toBe('AABB-AABB-CCDD-CCDD');
});

test.each([
  ['', 'Board text is rows of letters'],
  ['AAB-ABB-CCC', 'smaller than 4×4'],
  ['AABB-AAB-CCDD-CCDD', 'Row 2 has 3 cells, the others 4.'],
  ['AAB-AABB-CCDD-CCDD', 'Row 1 has 3 cells, the others 4.'],
  ['AABB-AABB-CCDD', 'not square: 3 rows of 4 cells'],
  ['AABB-AABB-CCDD-CCDE', '5 regions on a 4×4 board'],
  [Array(21).fill('A'.repeat(21)).join('-'), 'larger than 20×20'],
])('%s is refused with its cause', (text, cause) => {
  expect(worded(() => parseBoard(text))).toThrow(cause);
});

test('a queen attacks her row, column, region and the cells she touches, but no long diagonal', () => {
  expect(cellsAttackedBy(QUARTERS, 5)).toEqual([0, 1, 2, 4, 6, 7, 8, 9, 10, 13]);
  const clashes = [7, 13, 0, 10, 15, 5].map((cell) => clashBetween(QUARTERS, 5, cell));
  expect(clashes).toEqual(['row', 'column', 'region', 'touch', null, null]);
});

test('neighbours stop at the edges', () => {
  expect(neighboursOf(4, 3)).toEqual([2, 7]);
  expect(neighboursOf(4, 12)).toEqual([8, 13]);
});

test('a region that touches itself only at a corner is in two pieces', () => {
  expect(splitRegions(QUARTERS)).toEqual([]);
  expect(splitRegions(parseBoard('ABBB-CABB-CCDD-CCDD'))).toEqual([0]);
});
