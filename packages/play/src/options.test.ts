import { t } from '@lingui/core/macro';
import { expect, test } from 'vitest';
import { checkOptions } from './options.ts';
import { explained, wording } from './words.ts';

const options = {
  sizes: [4, 9],
  difficulties: ['easy', 'hard'],
  styles: { round: [6, 8] },
  usual: { size: 6 },
};
const check = (asked) => explained(wording({}), () => checkOptions(options, { seed: 's', ...asked }));

test('what is left out takes its default, and names may be in any case', () => {
  expect(check({})).toEqual({ size: 6, seed: 's' });
  expect(check({ size: '8', difficulty: 'HARD', style: 'Round' })).toEqual({
    size: 8,
    difficulty: 'hard',
    style: 'round',
    seed: 's',
  });
  expect(check({ size: 4, style: 'plain' })).toEqual({ size: 4, seed: 's' });
});

test.each([
  [{ seed: undefined }, 'bad-seed', 'A seed is needed: any text or number.'],
  [{ difficulty: 3 }, 'bad-difficulty', 'The difficulty must be easy or hard, not “3”.'],
  [{ size: 10 }, 'bad-size', 'The size must be a whole number from 4 to 9, not “10”.'],
  [{ size: '5.0' }, 'bad-size', 'The size must be a whole number from 4 to 9, not “5.0”.'],
  [{ difficulty: 'fiendish' }, 'bad-difficulty', 'The difficulty must be easy or hard, not “fiendish”.'],
  [{ style: 'constructor' }, 'bad-style', 'The style must be plain or round, not “constructor”.'],
  [{ style: 'round', size: 9 }, 'style-size', 'The style round has sizes from 6 to 8, not 9.'],
])('%j is refused', (asked, code, message) => {
  expect(() => check(asked)).toThrow(expect.objectContaining({ code, message }));
});

test('what was typed stays as it was typed within a sentence', () => {
  const typed = String.raw`\u0041 \x41 {size} #`;
  expect(t`Not ${typed}.`).toBe(`Not ${typed}.`);
});
