import { addDays, fingerprint } from '@parlour/play';
import { expect, test } from 'vitest';
import { daily } from '../../library.ts';
import { formatBoard, parseBoard } from '../board.ts';

// People have played and compared these. If this fails, keep the old generator for dates already past.
test.each([
  ['2026-12-21', 'AAABBBB-AAABCDD-AAABCEE-AAABBEE-FEEEEEE-FFFFEEE-FFGGGEE'],
  ['2026-12-25', 'ABBBBBCDC-AABBBBCDC-AABBBCCCC-AABBBCCEE-FFBBBCCEG-FFFBBHIIG-FFHHHHHHG-HHHGGGGGG-HHGGGGGGG'],
  [
    '2026-12-27',
    'AAABBBCCCD-AAEBBBCCCD-AAECCCCCCD-CEEECCFDDD-CCCECFFFFF-CCCCCCCFFF-GHHHFFFFFF-GHHHHFFFFF-IIIHHHHHJF-IIHHHHHHJF',
  ],

  [
    '2027-03-28',
    'AAAABBCCCD-EABBBBBCCD-EEEEEEBBBD-EEEEEEFFFD-EGEEFFFFFD-EGGGGGDDFD-EGGGDDDDDD-EHHHDDDDDD-EIIHHHHHJD-EIIIHHJJJJ',
  ],
])('the board for %s never changes', (day, board) => {
  expect(formatBoard(daily(day).board)).toBe(board);
});

test('nor does any of the last six weeks of plain boards', () => {
  const boards = Array.from({ length: 42 }, (_, back) =>
    formatBoard(daily(addDays('2027-01-31', -back)).board),
  );
  expect(fingerprint(boards.toReversed().join())).toBe('1bi03nhjvnyxt');
});

test.each([
  ['2027-01-04', false],
  ['2027-02-01', true],
])('the week of %s grows harder from Monday to Sunday; symmetric: %s', (monday, isSymmetric) => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((offset) => daily(addDays(monday, offset)));
  for (const { board } of week) {
    const text = formatBoard(board);
    expect(formatBoard(parseBoard([...text].toReversed().join(''))) === text).toBe(
      isSymmetric && board.size > 7,
    );
  }
  expect(week.map(({ board, difficulty }) => `${board.size} ${difficulty}`).join(', ')).toBe(
    '7 easy, 7 medium, 8 medium, 8 hard, 9 hard, 9 expert, 10 expert',
  );
});

test('a year’s 7×7 dailies seldom repeat an answer', () => {
  const mondays = Array.from({ length: 52 }, (_, week) =>
    String(daily(addDays('2027-02-01', 7 * week)).solution),
  );
  expect(new Set(mondays).size).toBeGreaterThan(44);
});

test('the two-star daily is its own, and never changes', () => {
  expect(formatBoard(daily('2027-01-04', { stars: 2 }).board)).toMatchInlineSnapshot(
    `"2*AABBCDDDD-EABBCCDDD-EABBCCDDD-EAACCCFFF-AAACCCCFF-AAAACGGHF-AAAIIGGHH-AAAIIGHHH-AAIIIHHHH"`,
  );
  expect(() => daily('2027-01-04', { stars: 3 })).toThrow('must be 1 or 2');
});

test('a date that does not exist is refused', () => {
  expect(() => daily('2027-02-30')).toThrow('written like 2026-12-25');
});
