import { expect, test } from 'vitest';
import { streaksOf } from './streaks.ts';

const solved = (...days) => Object.fromEntries(days.map((day) => [`daily:${day}`, { firstSolved: day }]));
const progress = solved('2026-12-31', '2026-12-20', '2026-12-21', '2026-12-22', '2027-01-01');

test.each([
  ['2027-01-01', 2],
  ['2027-01-02', 2],
  ['2027-01-03', 0],
])('on %s the streak is %i', (today, current) => {
  expect(streaksOf(progress, today)).toEqual({ current, longest: 3 });
});

test('a daily solved later, from the archive, mends no streak', () => {
  const late = {
    'daily:2026-12-30': { firstSolved: '2027-01-01' },
    'level:one': { firstSolved: '2026-12-30' },
  };
  expect(streaksOf({ ...progress, ...late }, '2027-01-01').current).toBe(2);
});

test('a daily won a day early does not count, and one finished just after midnight does', () => {
  const early = { 'daily:2027-01-02': { firstSolved: '2027-01-01' } };
  const overnight = { 'daily:2027-01-02': { firstSolved: '2027-01-03', onTime: true } };
  expect([early, overnight].map((more) => streaksOf({ ...progress, ...more }, '2027-01-03').current)).toEqual(
    [0, 3],
  );
});
