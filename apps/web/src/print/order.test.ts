import { expect, test } from 'vitest';
import { readOrder } from './order.ts';

const generator = {
  sizes: [5, 16],
  difficulties: ['easy', 'medium'],
  styles: { symmetric: [7, 12] },
  usual: { size: 8, difficulty: 'medium', style: 'symmetric' },
};
const read = (query) => readOrder(new URLSearchParams(query), generator, 'fresh');

test('what is left out takes its default, and case does not matter', () => {
  expect(read('size=7&difficulty=Easy&paper=LETTER')).toEqual({
    order: { size: 7, difficulty: 'easy', count: 6, seed: 'fresh', per: 6, paper: 'letter' },
    problems: [],
  });
});

test.each([
  ['size=17', 'The size must be a whole number from 5 to 16, not “17”.'],
  ['count=0', 'The count must be a whole number from 1 to 100, not “0”.'],
  ['count=1e1', 'The count must be a whole number from 1 to 100, not “1e1”.'],
  ['per=7', 'Puzzles a page must be a whole number from 1 to 6, not “7”.'],
  ['difficulty=evil', 'The difficulty must be easy or medium, not “evil”.'],
  ['size=5&style=symmetric', 'The style symmetric has sizes from 7 to 12, not 5.'],
  ['paper=a3', 'The paper must be a4 or letter, not “a3”.'],
  [`seed=${'s'.repeat(101)}`, 'The seed is over 100 characters.'],
])('%s is named', (query, problem) => {
  expect(read(query).problems).toEqual([problem]);
});
