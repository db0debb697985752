import { expect, test } from 'vitest';
import { seriesOf, trendOf } from './trends.ts';

test('results are grouped by size and difficulty, in the order solved, and against par where they have one', () => {
  const bests = [
    { size: 8, difficulty: 'hard', score: 200, firstSolved: '2026-12-03' },
    { size: 8, difficulty: 'hard', score: 300, firstSolved: '2026-12-01' },
    { size: 8, difficulty: 'easy', score: 90, firstSolved: '2026-12-02' },
    { size: 5, score: 7, par: 9, firstSolved: '2026-12-02' },
    { score: 1, firstSolved: '2026-12-02' },
  ];
  expect(seriesOf(bests).map(({ size, difficulty, values }) => [size, difficulty, values])).toEqual([
    [5, undefined, [-2]],
    [8, 'easy', [90]],
    [8, 'hard', [300, 200]],
  ]);
});

test('a trend needs four results, and one slow day does not turn it', () => {
  expect([trendOf([9, 8, 7]), trendOf([100, 110, 90, 70, 900, 60])]).toEqual([undefined, -30]);
});
