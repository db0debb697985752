import { addDays } from '@parlour/play';
import { expect, test } from 'vitest';
import { formatBoard } from '../board.ts';
import { daily } from './daily.ts';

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
    'AAAAABBBBB-AABBAAAABB-CCBBBBBBBD-CBBBBEEEDD-CFFFFEDGGD-CFFFDEDDDD-CFFFDDDDDD-FFFHHIDDJJ-FFFHHIDDJD-FFFFFIDDDD',
  ],
  ['2028-02-29', 'AABBBBC-CACCCCC-CCCDDEE-FFCDEEF-FFCCEFF-FFFFFFF-GGFFFFF'],
])('the board for %s never changes', (day, board) => {
  expect(formatBoard(daily(day).board)).toBe(board);
});

test('the week grows harder from Monday to Sunday', () => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((offset) => daily(addDays('2027-01-04', offset)));
  expect(week.map(({ board, difficulty }) => `${board.size} ${difficulty}`).join(', ')).toBe(
    '7 easy, 7 medium, 8 medium, 8 hard, 9 hard, 9 expert, 10 expert',
  );
});

test('a date that does not exist is refused', () => {
  expect(() => daily('2027-02-30')).toThrow('needs a real date');
});
