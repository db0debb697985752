import { expect, test } from 'vitest';
import { worded } from '../testing/refusals.ts';
import { legible, readCredits, writeCredits } from './credits.ts';

const read = (query) => readCredits(new URLSearchParams(query), 4);
const colours = ['#f9e07f', '#a08fdc', '#ee8f86', '#b5e0f7'];

test('credits come back from a link as they went in', () => {
  const credits = { title: 'Tom & <b>Jerry</b>?', author: 'Zoë 100%', colours };
  expect(read(writeCredits(credits))).toEqual(credits);
  expect(writeCredits({ title: '' })).toEqual({});
});

test('what is left out or blank has no key', () => {
  expect(read('title=+&colours=')).toStrictEqual({});
});

test('colours may be typed with capitals, hashes and commas', () => {
  expect(read({ colours: '#F9E07F, #A08FDC,EE8F86 b5e0f7' })).toEqual({ colours });
});

test('a name is one line, with no marks that turn the page’s text round', () => {
  expect(read({ title: ' Two\r\nlines\u202e ' })).toEqual({ title: 'Two lines' });
});

test('an emoji in a name keeps its selector, so that it is copied in colour', () => {
  expect(read({ title: 'For you \u2764\ufe0f', author: 'Jo\ufe0f' })).toEqual({
    title: 'For you \u2764\ufe0f',
    author: 'Jo',
  });
});

test('a colour too dark to mark is lightened, once', () => {
  const [black] = read('colours=000000-a08fdc-ee8f86-b5e0f7').colours;
  expect(black).toMatch(/^#(8[9a-f])\1\1$/);
  expect(legible(black)).toBe(black);
});

test.each([
  [{ colours: 'red-a08fdc-ee8f86-b5e0f7' }, 'written like'],
  [{ colours: 'url(x)' }, 'written like'],
  [{ colours: 'a08fdc-ee8f86' }, 'each of 4 regions, and gives 2'],
  [{ author: 'x'.repeat(61) }, 'author is over 60'],
])('%j is refused', (query, cause) => {
  expect(worded(() => read(query))).toThrow(cause);
});
