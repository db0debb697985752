import { expect, test } from 'vitest';
import { bringText } from './bring.ts';

const BOARD = 'AABB-AABB-CCDD-CCDD';
const DRAFT = 'AABB-AABB-CC..-CC..';

test.each([
  [`https://example.org/queener?board=${BOARD}`, {}],
  ['https://example.org/queener?daily=2026-03-02!', { game: 'daily=2026-03-02' }],
  [
    `/queener?board=${BOARD}&title=Quilt`,
    { game: `board=${BOARD}&title=Quilt`, editor: `board=${BOARD}&title=Quilt` },
  ],
])('%s can be played, with what it carries', (link, queries) => {
  const brought = bringText(link);
  expect([brought.queries, brought.needsEditor]).toEqual([queries, undefined]);
});

test.each([`Mine so far: https://example.org/queener/editor?board=${DRAFT}`, DRAFT])(
  'the unpainted cells of %s are not taken for a region',
  (text) => {
    expect(bringText(text)).toMatchObject({ needsEditor: true, queries: { editor: `board=${DRAFT}` } });
  },
);

test('a Continue link is passed on to the page that takes it in', () => {
  expect(bringText('Go on: https://example.org/games/continue#eJy-_1".').path).toBe('/continue#eJy-_1');
});
