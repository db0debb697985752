import { expect, test } from 'vitest';
import { patchAt } from '../geometry.ts';
import { formatBoard } from '../board.ts';
import { draftIn, lackOf, resized } from './draft.ts';

const HALF = 'DD..-DA..-....-...A';

test('a draft’s text keeps its letters and its gaps', () => {
  expect(formatBoard(draftIn(HALF))).toBe(HALF);
});

test.each(['', 'AABB-AABB-CCDD', 'AABB-AABB-CCDD-CCDDD', 'AABB-AABB-CCDD-CCDE', 'aabb-aabb-ccdd-ccdd'])(
  '%j is no draft',
  (text) => {
    expect(draftIn(text)).toBeNull();
  },
);

test('says what a draft lacks', () => {
  expect(lackOf(draftIn(HALF))).toEqual({ cells: 11, regions: 2 });
  expect(lackOf(draftIn('AABB-AABB-CCCC-CCCC'))).toEqual({ cells: 0, regions: 1 });
  expect(lackOf(draftIn('AABB-AABB-CCDD-CCDD'))).toBeUndefined();
});

test('a patch stops at other colours and does not cross corners', () => {
  expect([...patchAt(draftIn(HALF), 0)].toSorted()).toEqual([0, 1, 4]);
  expect([...patchAt(draftIn(HALF), 5)]).toEqual([5]);
});

test('resizing keeps the corner and drops regions that no longer fit', () => {
  expect(formatBoard(resized(draftIn(HALF), 5))).toBe('DD...-DA...-.....-...A.-.....');
  expect(formatBoard(resized(draftIn('AEEEE-BBBBB-CCCCC-DDDDD-EEEEE'), 4))).toBe('A...-BBBB-CCCC-DDDD');
});
