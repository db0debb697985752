import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkQuery, openLink, readingsOf } from './links.ts';

/** As a browser gives it to the page. */
const searchOf = (query) => new URL(`http://parlour.test/game?${query}`).search;
const read = (query) => readingsOf(searchOf(query)).map((params) => Object.fromEntries(params));
const opened = (query) => openLink(searchOf(query), Object.fromEntries).catch(({ code }) => code);

const MARKS = ['.', ',', ').', '!!', '.)', '"', '".', "'", '>', '”', '»', '。', '**', ']'];

test.each(MARKS)('a sentence’s %s is no part of a link', (mark) => {
  expect(read(`board=RE-ER&amp;swaps=3${mark}`)).toEqual([{ board: 'RE-ER', swaps: '3' }]);
  expect(read(`daily=2026-12-25${mark}`)).toEqual([{ daily: '2026-12-25' }]);
});

test('a board that ends in full stops is tried with each number of them, the most first', () => {
  expect(read('board=RRR-R..),').map(({ board }) => board)).toEqual(['RRR-R..', 'RRR-R.', 'RRR-R']);
});

test('an ellipsis goes only after something that shows its own end', () => {
  expect(read('board=%7B%7D…')).toEqual([{ board: '{}' }]);
  expect(read('board=a&town=1-z…')).toEqual([{ board: 'a', town: '1-z' }]);
  expect(read('board=RE-ER&swaps=1…')[0].swaps).toBe('1…');
  expect(read('board=RE-ER&swaps=1...')[0].swaps).toBe('1…');
  expect(read('board=RE-ER…')).toEqual([{ board: 'RE-ER…' }]);
});

test('a title keeps its own closing quote', () => {
  expect(read('board=A&title=Say+%22hi%22')[0].title).toBe('Say "hi"');
});

test('a query that was escaped whole, once or twice, reads as it was written', () => {
  const query = 'board=%7B%22a%22%7D&title=A+%26+B';
  for (const escaped of [encodeURIComponent(query), encodeURIComponent(encodeURIComponent(query))])
    expect(read(`${escaped}&lang=es`)).toEqual([{ board: '{"a"}', title: 'A & B', lang: 'es' }]);
});

const links = fc.record(
  {
    board: fc.stringMatching(/^[RE.-]{1,12}$/),
    swaps: fc.nat(200).map(String),
    title: fc.string({ unit: 'grapheme', maxLength: 6 }),
  },
  { requiredKeys: ['board'], noNullPrototype: true },
);

test('a checked link opens as it was sent, however it is decorated', () =>
  fc.assert(
    fc.asyncProperty(links, fc.constantFrom('', '…', '...', 'です', '1', ...MARKS), async (fields, stuck) => {
      const query = linkQuery(fields);
      for (const arrived of [query, encodeURIComponent(query), query.replaceAll('&', '&amp;')])
        expect(await opened(arrived + stuck)).toEqual(fields);
      expect(await opened(`${query}&lang=es`)).toEqual({ ...fields, lang: 'es' });
    }),
    { seed: 1 },
  ));

test('cut anywhere, it is damaged', () =>
  fc.assert(
    fc.asyncProperty(links, fc.constantFrom('', '…', '&from=chat'), async (fields, stuck) => {
      const query = linkQuery(fields);
      // An empty last value is whole without its `=`.
      for (let end = 1; end < query.replace(/=$/, '').length; end++)
        expect(await opened(query.slice(0, end) + stuck)).toBe('damaged-link');
    }),
    { seed: 1, numRuns: 30 },
  ));
