import { expect, test } from 'vitest';
import { isBest } from './tally.ts';

test('the best daily is the lowest score without help, and needs a rival', () => {
  const dailies = [
    { game: 'queener', score: 20, assisted: true },
    { game: 'queener', score: 50, assisted: false },
    { game: 'queener', score: 60, assisted: false },
    { game: 'gemology', score: 5, assisted: false },
  ];
  const rows = dailies.map((daily) => ({ dailies: [daily] }));
  expect(dailies.map((daily) => isBest(daily, rows))).toEqual([false, true, false, false]);
});
