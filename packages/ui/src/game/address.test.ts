import { expect, test } from 'vitest';
import { readingsOf } from './address.ts';

const read = (search) => readingsOf(search).map((params) => Object.fromEntries(params));

test.each(['.', ',', ').', '!', '!!', '.)'])('a sentence’s %s is no part of a link', (mark) => {
  expect(read(`?board=RE-ER&amp;swaps=3${mark}`)).toEqual([{ board: 'RE-ER', swaps: '3' }]);
  expect(read(`?daily=2026-12-25${mark}`)).toEqual([{ daily: '2026-12-25' }]);
});

test('a board that ends in full stops is tried with each number of them, the most first', () => {
  expect(read('?board=RRR-R..),').map(({ board }) => board)).toEqual(['RRR-R..', 'RRR-R.', 'RRR-R']);
});
