import { expect, test } from 'vitest';
import { compareWithRival, readRival } from './RivalLine.tsx';

test('a score is read only when it is whole', () => {
  expect(readRival('83-unaided')).toEqual({ score: 83, assisted: false });
  expect(readRival('0-helped')).toEqual({ score: 0, assisted: true });
  for (const bad of ['', '8', '83-', '83-help', '-3-helped', '1e3-helped', '1.5-helped', '12345678-helped'])
    expect(readRival(bad), bad).toBeUndefined();
});

test.each([
  [5, false, '6-unaided', 'You beat your friend: 5 for you, 6 for them.'],
  [7, false, '6-unaided', 'Your friend wins: 7 for you, 6 for them.'],
  [6, true, '6-helped', 'A tie with your friend: 6 with help for you, 6 with help for them.'],
  [5, true, '6-unaided', 'Your friend wins by taking no help: 5 with help for you, 6 for them.'],
  [9, false, '6-helped', 'You beat your friend by taking no help: 9 for you, 6 with help for them.'],
])('%i, helped %s, against %s', (score, assisted, beat, words) => {
  expect(compareWithRival({ score, assisted, summary: '' }, readRival(beat), String)).toBe(words);
});
