import { expect, test } from 'vitest';
import {
  blankDraft,
  draftIn,
  formatDraft,
  lackOf,
  painting,
  patchAround,
  resized,
  UNPAINTED,
} from './draft.ts';

const HALF = 'DD..-DA..-....-...A';

test('a draft’s text keeps its letters and its gaps', () => {
  expect(formatDraft(draftIn(HALF))).toBe(HALF);
});

test.each(['', 'AABB-AABB-CCDD', 'AABB-AABB-CCDD-CCDDD', 'AABB-AABB-CCDD-CCDE', 'aabb-aabb-ccdd-ccdd'])(
  '%j is no draft',
  (text) => {
    expect(draftIn(text)).toBeNull();
  },
);

test('says what a draft lacks', () => {
  expect(lackOf(draftIn(HALF))).toBe('11 cells to paint, 2 regions to add');
  expect(lackOf(draftIn('AABB-AABB-CCCC-CCCC'))).toBe('1 region to add');
  expect(lackOf(draftIn('AABB-AABB-CCDD-CCDD'))).toBeUndefined();
});

test('a patch stops at other colours and does not cross corners', () => {
  expect(patchAround(draftIn(HALF), 0).toSorted()).toEqual([0, 1, 4]);
  expect(patchAround(draftIn(HALF), 5)).toEqual([5]);
});

test('resizing keeps the corner and drops regions that no longer fit', () => {
  expect(formatDraft(resized(draftIn(HALF), 5))).toBe('DD...-DA...-.....-...A.-.....');
  expect(formatDraft(resized(draftIn('AEEEE-BBBBB-CCCCC-DDDDD-EEEEE'), 4))).toBe('A...-BBBB-CCCC-DDDD');
});

test.each([
  [4, [0], 'This board has no such region.'],
  [0, [16], 'That is not on the board.'],
  [UNPAINTED, [0], 'That is unpainted already.'],
])('refuses region %i on %j', (region, cells, reason) => {
  expect(painting.apply(blankDraft(4), { region, cells })).toMatchObject({ ok: false, reason });
});
