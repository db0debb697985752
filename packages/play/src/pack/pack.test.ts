import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { explainPack, packFile, packLink, readPack, unpackLink } from './index.ts';

const PACK = {
  title: 'Zoë’s “best” // ❤️ <b>',
  puzzles: [
    { game: 'one', board: '{"start":[7,6]}' },
    { game: 'two', board: 'RE-ER-RE', swaps: 3, title: 'A, }' },
  ],
};
const PRETTY = JSON.stringify(PACK, null, 2);
const ONE = '{"game": "a", "board": "b"}';
const around = (puzzles) => `{"title": "T", "puzzles": [${puzzles}]}`;

function refusal(text) {
  try {
    return readPack(text);
  } catch (error) {
    return explainPack()(error.fact);
  }
}

test.each(
  Object.entries({
    'as it is written': packFile(PACK),
    'with a mark and CRLF': `\ufeff${PRETTY.replaceAll('\n', '\r\n')}\r\n\r\n`,
    'with accents apart': PRETTY.normalize('NFD'),
    'with CR alone': `// class 4b\r${PRETTY.replaceAll('\n', '\r')}`,
    'in a chat’s fence': `\`\`\`json\n${PRETTY}\n\`\`\``,
    'with comments and last commas': PRETTY.replace('[\n', '[ // the "first\n/* two */').replace(
      /\n {2}\]/,
      ',],',
    ),
    'indented with odd spaces': PRETTY.replace(/^ +/gm, '\u00a0\u200b'),
    'with names in capitals': PRETTY.replace(/"(title|game|puzzles|swaps|two)"/g, (name) =>
      name.toUpperCase(),
    ),
    'with curled quotes': PRETTY.replace(/"(title|game|one|RE-ER-RE)"/g, '“$1”'),
    'with a board as JSON': PRETTY.replace(JSON.stringify(PACK.puzzles[0].board), '{"start": [7, 6]}'),
    'with a board as rows': PRETTY.replace('"RE-ER-RE"', '["RE", "ER", "RE"]'),
    'with an empty title': PRETTY.replace('"game": "one"', '"game": "one", "title": null'),
  }),
)('a file %s reads the same', (_, text) => {
  expect(readPack(text)).toEqual(PACK);
});

test.each([
  [' \n', 'The file is empty.'],
  ['title,game,board', 'This is not a pack'],
  [`[${ONE}]`, 'This is not a pack'],
  [`{"a":${'['.repeat(200_000)}`, 'This is not a pack'],
  [`{"puzzles": [${ONE}]}`, 'The pack needs a “title”.'],
  [around(''), 'The pack has no puzzles.'],
  [around(Array(101).fill(ONE)), 'A pack holds up to 100 puzzles, not 101.'],
  [around(`${ONE}, 7`), 'Puzzle 2: It must be an object'],
  [around(`${ONE}, {"board": "b"}`), 'Puzzle 2: It names no “game”.'],
  [around('{"game": "a", "board": " "}'), 'Puzzle 1: It has no “board”.'],
  [around(`{"game": "a", "board": "b", "title": "${'x'.repeat(101)}"}`), 'Puzzle 1: A title has at most 100'],
  [
    around(`${ONE}, {"game": "a", "board": "b", "Board": "c"}`),
    'Puzzle 2: The field “board” is given twice.',
  ],
  [around(`${ONE}\n  ${ONE}`), 'not valid JSON at line 2, column 3.'],
  [around(ONE) + around(ONE), 'more than one pack'],
  [around(ONE) + ' '.repeat(1e6), 'over 1 MB'],
])('refusal %# names its cause', (text, cause) => {
  expect(refusal(text)).toContain(cause);
});

test('a file that is cut anywhere says so', () => {
  for (let end = 1; end < PRETTY.length; end++)
    expect(refusal(PRETTY.slice(0, end)), `at ${end}`).toContain('cut short');
});

const opened = (text) => unpackLink(text).catch((error) => error.code);

test('a link opens whatever is stuck to it or wrapped into it', async () => {
  const link = await packLink(PACK);
  expect(link).toMatch(/^[\w.-]+[a-z]$/);
  const tails = ['', '.', ').', '%22', '%E2%80%A6', '_', '**', 'Thanks', '&utm_source=chat', '%3C/a%3E'];
  const within = ['%20', '%0D%0A%3E%20', '%E2%80%8B', '\\'].map(
    (mark) => link.slice(0, 40) + mark + link.slice(40),
  );
  for (const text of [...tails.map((tail) => link + tail), ...within, link.replaceAll('.', '%252E')])
    expect(await opened(text), text).toEqual(PACK);
});

test('a link that is cut, or changed in any one place, never opens another pack', async () => {
  const link = await packLink(PACK);
  for (let at = 0; at < link.length - 1; at++) {
    expect(await opened(link.slice(0, at))).toBe('damaged-link');
    expect(await opened(`${link.slice(0, at)}…`)).toBe('damaged-link');
    for (const put of ['', 'A7-'[at % 3]])
      expect([PACK, 'damaged-link', 'newer-pack-link']).toContainEqual(
        await opened(link.slice(0, at) + put + link.slice(at + 1)),
      );
  }
});

test('a link of the first version opens', async () => {
  expect(
    await opened(
      '1.87.H4sIAAAAAAACA6tWKsksyUlVslIKUdJRKiitqspJLVayiq5WSk_MBQknAoWT8hOLUoDsJKXa2FoALnw5uzIAAAAz',
    ),
  ).toEqual({ title: 'T', puzzles: [{ game: 'a', board: 'b' }] });
});

test('a small link to a vast text is refused', async () => {
  const data = gzipSync(' '.repeat(2e7)).toString('base64url');
  expect(await opened(`1.${data.length}.${data}z`)).toBe('too-large');
});
