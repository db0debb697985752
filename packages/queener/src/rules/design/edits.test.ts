import { replay } from '@parlour/play';
import { expect, test } from 'vitest';
import { UNPAINTED } from '../play/draft.ts';
import { designing, sheetOf } from './edits.ts';

const SHEET = { name: '', board: 'DD..-DA..-....-...A', doubts: [1, 5] };
const after = (...edits) => replay(designing, SHEET, edits);

test.each([
  [{ region: 4, cells: [0] }, 'no-region'],
  [{ changes: [{ cell: 16, region: 0 }] }, 'no-cell'],
  [{ region: UNPAINTED, cells: [2] }, 'unchanged'],
  [{ locks: false, cells: [2] }, 'unchanged'],
  [{ size: 21 }, 'no-size'],
])('refuses %j', (edit, reason) => {
  expect(after(edit)).toMatchObject({ ok: false, reason });
});

test('painting a doubtful cell settles it, even as it was', () => {
  expect(after({ region: 3, cells: [1] }).state.doubts).toEqual([5]);
  expect(after({ confirmed: [5] }).state.doubts).toEqual([1]);
});

test('locks and doubts stay on their cells through a change of size', () => {
  const { state } = after(
    { locks: true, cells: [4, 15] },
    { size: 6 },
    { locks: true, cells: [5] },
    { size: 5 },
  );
  expect([state.locked, state.doubts]).toEqual([
    [5, 18],
    [1, 6],
  ]);
});

test('a design’s sheet opens as that design', () => {
  const details = { name: 'Mine', author: 'Zoë', colours: ['#f9e07f'] };
  const { state } = after({ confirmed: [1, 5] }, { details }, { locks: true, cells: [3] });
  expect(designing.start(sheetOf(state))).toEqual(state);
});
