import { expect, test } from 'vitest';
import { missBeats, sequenceBeats } from './index.ts';

const period = (beats) => beats[1].ms + beats[2].ms;
const periodAt = (length, slow = false) => period(sequenceBeats(Array(length).fill(0), slow));

test('starts near 400 ms lit and 250 ms dark, with dark between repeats', () => {
  expect(sequenceBeats([1, 1], false).slice(1)).toEqual([
    { pad: 1, ms: 390 },
    { pad: null, ms: 244 },
    { pad: 1, ms: 390 },
  ]);
});

test('quickens, but never to three flashes a second', () => {
  const periods = Array.from({ length: 99 }, (_, at) => periodAt(at + 2));
  expect(periods).toEqual(periods.toSorted((a, b) => b - a));
  expect(periods.at(-1)).toBe(340);
  expect(period(missBeats(0))).toBeGreaterThan(1000 / 3);
});

test('the slow speed is slower at every length', () => {
  for (const length of [2, 10, 100]) expect(periodAt(length, true)).toBeGreaterThan(1.5 * periodAt(length));
});
