import { sumOf, tallyOf } from '@parlour/play/storage';
import { expect, test } from 'vitest';
import { trendOf } from './trends.ts';

test('results are grouped by size and difficulty, in the order solved, and against par where they have one', () => {
  const bests = [
    { size: 8, difficulty: 'hard', score: 200, firstSolved: '2026-12-03' },
    { size: 8, difficulty: 'hard', score: 300, firstSolved: '2026-12-01' },
    { size: 8, difficulty: 'easy', score: 90, firstSolved: '2026-12-02' },
    { size: 5, score: 7, par: 9, firstSolved: '2026-12-02' },
    { score: 1, firstSolved: '2026-12-02' },
  ];
  const { series } = sumOf([tallyOf(bests.slice(0, 1)), tallyOf(bests.slice(1))]);
  expect(
    series.map(({ size, difficulty, best, recent }) => [
      size,
      difficulty,
      best,
      recent.map(([, value]) => value),
    ]),
  ).toEqual([
    [8, 'hard', 200, [300, 200]],
    [8, 'easy', 90, [90]],
    [5, undefined, -2, [-2]],
  ]);
});

test('a two-star time is never set against a one-queen time', () => {
  const kind = { size: 8, difficulty: 'easy', firstSolved: '2026-12-02' };
  const { series } = tallyOf([
    { ...kind, score: 40 },
    { ...kind, stars: 2, score: 400 },
  ]);
  expect(series.map(({ stars, count, best }) => [stars, count, best])).toEqual([
    [undefined, 1, 40],
    [2, 1, 400],
  ]);
});

test('a trend needs four results, and one slow day does not turn it', () => {
  expect([trendOf([9, 8, 7]), trendOf([100, 110, 90, 70, 900, 60])]).toEqual([undefined, -30]);
});
