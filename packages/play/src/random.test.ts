import { expect, test } from 'vitest';
import { createRandom } from './random.ts';

test('a seed always gives the same run, and another seed another', () => {
  const run = (seed) => Array.from({ length: 20 }, createRandom(seed).next);
  expect(run('parlour')).toEqual(run('parlour'));
  expect(run(7)).toEqual(run('7'));
  expect(run(7)).not.toEqual(run(8));
});

test('shuffling keeps every item and leaves its input alone', () => {
  const items = Object.freeze([1, 2, 3, 4, 5, 6, 7, 8]);
  const shuffled = createRandom(1).shuffled(items);
  expect(shuffled).not.toEqual(items);
  expect(shuffled.toSorted()).toEqual(items);
});
