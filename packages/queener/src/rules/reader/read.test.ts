import { InputError } from '@parlour/play';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { daily, generate, readBoard, toPuzzLink } from '../../library.ts';
import { queener } from '../../text.ts';
import { formatBoard, parseBoard, rowsOf } from '../board.ts';
import { stripes } from '../testing/boards.ts';

const TEXT = 'AABBCC-ABBBCC-DDDCCC-EDDDDC-EDFFFC-DDFFFC';
const ROWS = TEXT.split('-');
const NUMBERS = rowsOf(parseBoard(TEXT));
const LINK = toPuzzLink(parseBoard(TEXT));
const COLOURS = ['sky blue', 'red', 'dark red', 'lime', 'white', 'gold'];
const ANSWER = [0, 3, 5, 1, 4, 2].map((queen) => ROWS.map((_, column) => Number(column === queen)));

const grid = (labels, between, rows = NUMBERS) =>
  rows.map((row) => row.map((region) => labels[region]).join(between));
const lines = (...parts) => parts.flat().join('\n');
const generated = (request) => queener.help.answer(queener.make.generate(request));
const drawn = (size, seed) => queener.terminal.draw(generated({ size, seed }));
const read = (input) => formatBoard(readBoard(input));

const cells = (write) => NUMBERS.flatMap((row, y) => row.map((region, x) => write(region, y, x)));
const PZPRV3 = ['pzprv3', 'starbattle', 6, 6, 1, 6, ...grid('012345', ' '), ...Array(6).fill('. . . . . . ')];
const OBJECTS = cells((region, row, col) => ({ row, col, color: `rgb(${region}, 9, 9)` }));

const FORMS = {
  'board text': TEXT,
  'board text in a sentence': `Try this one: ${TEXT}!`,
  'a row a line': lines(ROWS),
  'old Mac line ends': ROWS.join('\r'),
  'Windows line ends and blank lines': `\ufeff\r\n${ROWS.join('\r\n\r\n')}\r\n`,
  'letters that differ by case': lines(grid('wWrRbB', '')),
  'the letters Q and X': lines(grid('XABQxq', '')),
  'punctuation as labels': lines(grid('#.*@+%', '')),
  'digits on one line': grid('123456', '').join(' '),
  'slashes between rows': ROWS.join('/'),
  'commas and semicolons on one line': grid('012345', ',').join(';'),
  'no breaks at all': ROWS.join(''),
  spaces: lines(grid('ABCDEF', '  ')),
  'tabs, indented': lines(grid(COLOURS, '\t').map((row) => `\t${row}\t`)),
  'numbers of two digits': lines(grid([1, 11, 10, 2, 12, 21], ', ')),
  'quoted cells': lines(
    grid(
      COLOURS.map((name) => `"${name}, matt"`),
      ',',
    ),
  ),
  'a spreadsheet': lines('sep=;', 'Pantry;;;;;', '', grid(COLOURS, ';'), ';;;;;'),
  'column and row headings': lines(
    ',A,B,C,D,E,F',
    grid('ABCDEF', ',').map((row, at) => `${at + 1},${row}`),
  ),
  'a word capitalised once': lines(grid(COLOURS, ',')).replace('sky', 'Sky'),
  'an empty column': lines(grid(COLOURS, ',').map((row) => row.replace(',', ',,'))),
  'column headings': lines('1 2 3 4 5 6', grid('123456', ' ')),
  'a Markdown table': lines(
    '| a | b | c | d | e | f |',
    '|---|---|---|---|---|---|',
    grid('ABCDEF', ' | ').map((row) => `| ${row} |`),
  ),
  'a code fence': lines('```text', ROWS, '```'),
  'emoji squares': lines('Queens #12', grid(['🟥', '🟧', '🟨', '🟩', '⬜️', '⬛'], '')),
  'a title as long as a row': lines('Monday', ROWS),
  'titles and a note': lines('My best board yet', '2026-03-01', '', ROWS, '', 'Enjoy!'),
  'a size header': lines('6', '6', grid('ABCDEF', ' ')),
  'a size and stars header': lines('6 1', ROWS),
  'progress below': lines(ROWS, '', 'Qxx...', '...Q..', Array(4).fill('......')),
  'an array literal': `let board = [ // mine\n${grid(
    COLOURS.map((name) => `'${name}'`),
    ', ',
  )
    .map((row) => `  [${row}], // row\n`)
    .join('')}];`,
  braces: `int[][] cells = {\n${NUMBERS.map((row) => `{ ${row.join(', ')} }`).join(',\n')}\n};`,
  'a printed matrix': `[${NUMBERS.map((row) => `[${row.join(' ')}]`).join('\n ')}]`,
  'a list of strings': JSON.stringify(ROWS),
  'a flat list': JSON.stringify({ size: 6, regions: NUMBERS.flat() }),
  'JSON with an answer': JSON.stringify({ id: 3, grid: ANSWER, regions: NUMBERS, stars: 1 }),
  'indented JSON': JSON.stringify({ grid: ANSWER, regions: NUMBERS }, null, 2),
  "the command's JSON": JSON.stringify(queener.help.solve(TEXT)),
  "the command's drawing": queener.terminal.draw(queener.help.solve(TEXT)),
  'a Parlour link': `https://example.org/games/queener?mode=relaxed&board=${TEXT}#top`,
  'an escaped link': `See <https://example.org/queener?board=${TEXT.replaceAll('-', '%2D')}>.`,
  'a puzz.link address': `Pantry\n${LINK}\n`,
  'a link that ends a sentence': `(See https://example.org/queener?a=b&amp;board=${TEXT}.)`,
  'a puzz.link file': lines(PZPRV3),
  'a puzz.link file in an address': `https://puzz.link/p?type=player&${encodeURI(PZPRV3.join('/'))}/`,
  'a quoted reply with praise': lines(
    'a 5-star puzzle',
    ROWS.map((row) => `> > ${row}`),
  ),
  'a chat with words beside the rows': `[01/02/2026, 09:15:00] B: look ${lines(ROWS)} have fun!`,
  'a chat with a message a row': lines(grid('ABCDEF', ' ').map((row) => `1/2/26, 9:15 PM - Al: ${row}`)),
  'a comment naming the source': lines('# https://example.org/starbattle/12?board=7', ROWS),
  'worded headings': lines(
    ',Col 1,Col 2,Col 3,Col 4,Col 5,Col 6',
    grid('ABCDEF', ',').map((row, at) => `Row ${at + 1},${row}`),
  ),
  'one star before the cells': `1*${NUMBERS.flat()}`,
  'objects, in any order': JSON.stringify(OBJECTS.toReversed(), null, 2),
  'rows of objects': JSON.stringify(
    NUMBERS.map((row) => row.map((regionId) => ({ regionId, queen: false }))),
  ),
  'a page with classes': `<a href="?board=AABB-AABB-CCDD-CCDD"></a><div class="key color-9"></div>${cells(
    (region) => `<div class="cell color-${region}"><span class="inner"></span></div>`,
  ).join('\n')}`,
  'a page with inline colours, by columns': cells(
    (_, x, y) =>
      `<div data-row="${y}" data-col='${x}' style="top: 0; background: ${COLOURS[NUMBERS[y][x]]}">`,
  ).join(''),
  'a page with spoken labels': cells(
    (region, y, x) =>
      `<div aria-label="${x ? 'Empty cell' : 'Queen'} of color ${COLOURS[region]}, row ${y + 1}, column ${x + 1}">`,
  ).join(''),
  'a page with a table': `<table>${grid('ABCDEF', '<td>')
    .map((row) => `<tr><td>${row}`)
    .join('')}</table>`,
};

describe('reads', () => {
  test.each(Object.entries(FORMS))('%s', (_, text) => {
    expect(read(text)).toBe(TEXT);
  });

  test.each([
    ['UTF-8', Buffer.from(`\ufeff${FORMS['emoji squares']}`)],
    ['UTF-16', Buffer.from(`\ufeff${FORMS['a spreadsheet']}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${lines(ROWS)}`, 'utf16le').swap16()],
    ['Windows-1252, with accents in its title', Buffer.from(lines('Été à Noël', ROWS, '© Zoë'), 'latin1')],
  ])('a file in %s', (_, bytes) => {
    expect(read(bytes)).toBe(TEXT);
  });

  test('a link to a daily', () => {
    expect(readBoard('https://example.org/queener?daily=2026-03-02.')).toEqual(daily('2026-03-02').board);
  });

  test.each([5, 8, 9, 10, 16])('the line that the command prints for size %i', (size) => {
    const made = generated({ size, difficulty: 'easy', seed: 1 });
    expect(read(JSON.stringify({ ...made, ms: 1.25 }))).toBe(made.board);
  });

  test('boards of every size, under any title and delimiter', () => {
    const anyBoard = fc
      .integer({ min: 4, max: 20 })
      .chain((size) =>
        fc
          .shuffledSubarray([...stripes(size).regions], { minLength: size * size })
          .map((regions) => rowsOf({ size, regions })),
      );
    const title = fc.constantFrom('', 'Level 9', 'Tuesday', 'Made by me, for you');
    fc.assert(
      fc.property(anyBoard, title, fc.constantFrom('', ' ', ',', ';', '\t'), (rows, above, between) => {
        const labels = between ? [...Array(20).keys()] : 'ABCDEFGHIJKLMNOPQRST';
        const expected = parseBoard(grid('ABCDEFGHIJKLMNOPQRST', '', rows).join('-'));
        expect(readBoard(lines(above, grid(labels, between, rows))).regions).toEqual(expected.regions);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('names the cause of', () => {
  const eight = rowsOf(stripes(8));
  test.each([
    ['nothing', ' \n', 'empty'],
    ['prose', 'Hello there.\nHow are you today?', 'No board found'],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0, 0, 0, 0, 13, 1), 'not text'],
    ['a short row', lines('Title', ROWS.with(3, 'EDDDD')), 'Row 4 has 5 cells, the others 6.'],
    ['a short first row', lines(ROWS.with(0, 'AABBC')), 'Row 1 has 5 cells, the others 6.'],
    ['a long last row', lines(ROWS.with(5, 'DDFFFCC')), 'Row 6 has 7 cells, the others 6.'],
    ['a short row in board text', ROWS.with(1, 'ABB').join('-'), 'Row 2 has 3 cells'],
    [
      'a short row of words',
      lines(grid(COLOURS, ';', NUMBERS.with(2, [3, 3, 3, 2, 2]))),
      'Row 3 has 5 cells',
    ],
    [
      'a short row in JSON',
      JSON.stringify({ grid: ANSWER, regions: NUMBERS.with(1, [0, 1, 1]) }),
      'Row 2 has 3 cells',
    ],
    ['an empty cell', lines(grid(COLOURS.with(5, ''), ',')), 'Row 5 has an empty cell, in column 3.'],
    ['a missing row', lines(ROWS.slice(1)), 'not square: 5 rows of 6 cells'],
    ['an extra row', lines(ROWS, ROWS[5]), 'not square: 7 rows of 6 cells'],
    ['an extra short row', lines(ROWS, 'DDFFF'), 'Row 7 has 5 cells'],
    [
      'too many regions',
      lines(grid('ABCDEFGHI', '', eight.with(0, Array(8).fill(8)))),
      '9 regions on an 8×8 board',
    ],
    ['too few regions', lines(grid('ABCDEE', ' ')), '5 regions on a 6×6 board'],
    ['a tiny board', 'AAB\nACB\nCCB', 'smaller than 4×4'],
    ['a large board', lines(rowsOf(stripes(21)).map(String)), 'larger than 20×20'],
    ['a huge board', lines(rowsOf(stripes(300)).map(String)), 'larger than 20×20'],
    ['a huge file', 'A'.repeat(1_000_001), 'over 1 MB'],
    ['two boards', lines(ROWS, '', ROWS.toReversed()), 'more than one board'],
    ['two boards as the command draws them', lines(drawn(5, 'a'), drawn(5, 'b')), 'more than one board'],
    ['two drawn boards of different sizes', lines(drawn(5, 'a'), drawn(8, 'a')), 'more than one board'],
    ['two lines of board text', lines(TEXT, 'AABB-AABB-CCDD-CCDD'), 'more than one board'],
    ['two links', lines(LINK, '/queener?board=AABB-AABB-CCDD-CCDD'), 'more than one board'],
    ['four stars', LINK.replace('/6/6/1/', '/6/6/4/'), 'a four-star puzzle'],
    ['an address cut short', LINK.slice(0, -1), 'address is damaged'],
    ['an address of a large board', 'https://puzz.link/p?starbattle/999/999/1/0', 'larger than 20×20'],
    ['another kind of puzzle', 'https://puzz.link/p?nurikabe/5/5/g5k', 'a nurikabe puzzle'],
    ["another game's link", 'https://example.org/gemology?board=RE-ER-RE', 'a gemology puzzle'],
    [
      'a row that could be dropped to fit',
      'A,A,A,B,C\nA,A,B,B,\nD,D,D,E,\nD,D,E,E,\nD,D,D,E,',
      'Row 1 has 5 cells',
    ],
    ['a last row that is a region by itself', 'AABB\nAABB\nCCDD\nCCDD\nEEEEE', 'Row 5 has 5 cells'],
    ['a stub of a row', `${TEXT}-DD`, 'Row 7 has 2 cells'],
    ['an extra row of every region', lines('BADCFE', ROWS), '7 rows of 6 cells'],
    ['an extra row with new regions', lines(ROWS, 'DDDGHI'), '7 rows of 6 cells'],
    ['a stray cell beside a row', lines(ROWS.with(5, 'DDFFFC C')), 'Row 6 has 7 cells'],
    [
      'a first column that counts',
      '1 1 1 1 1\n1 1 1 2 2\n2 1 1 2 2\n3 3 3 4 4\n4 3 3 4 4',
      '4 regions on a 5×5',
    ],
    ['a size that is not so', JSON.stringify({ size: 7, regions: NUMBERS }), 'given as 7'],
    ['labels lost in decoding', Buffer.from(lines(grid('éèêàâç', '')), 'latin1'), 'as UTF-8'],
    [
      'lost labels that would merge to fit',
      Buffer.from(lines(grid('ABCDEé', '').with(5, 'DDéèèC')), 'latin1'),
      'as UTF-8',
    ],
    [
      'a link cut short',
      `https://example.org/queener?board=${TEXT.slice(0, 17)}`,
      'cut short: it stops in row 3 of 6',
    ],
    ['board text cut short', TEXT.slice(0, 9), 'cut short: it stops in row 2 of 6'],
    ['a puzz.link file cut short', PZPRV3.slice(0, 9).join('/'), 'it has 3 of 6 rows'],
    ['an unfinished board', '/queener/editor?board=AABB-AABB-CC..-CC..', 'unfinished'],
    ['a missing object', JSON.stringify(OBJECTS.toSpliced(8, 1)), 'Row 2 has an empty cell, in column 3'],
    ['a page with no board', '<div class="a">Hello</div>\n'.repeat(3000), 'not recognised'],
    [
      'a shared result',
      'Queens #412 | 1:03 and flawless\nFirst 👑s: 🟦 🟩 🟪\nlnkd.in/queens.',
      'not recognised',
    ],
    ['an unknown form', lines(cells((region, y, x) => `${y} ${x} ${region}`)), 'not recognised'],
    ['a link with no board', 'https://example.org/queener', 'holds no board'],
  ])('%s', (_, input, cause) => {
    expect(() => readBoard(input)).toThrow(InputError);
    expect(() => readBoard(input)).toThrow(cause);
  });
});

describe('puzz.link', () => {
  test('walls go out five bits a character, each block padded', () => {
    // Left and right: 010 010 010 010. Upper and lower: 0000 1111 0000.
    expect(toPuzzLink(parseBoard('AABB-AABB-CCDD-CCDD'))).toBe('https://puzz.link/p?starbattle/4/4/1/94g1s0');
  });

  test.each([5, 6, 7, 11, 13])('a board of size %i comes back the same', (size) => {
    const { board } = generate({ size, difficulty: 'easy', seed: 'link' });
    expect(readBoard(toPuzzLink(board))).toEqual(board);
  });

  test('a region in several pieces is refused by name', () => {
    expect(() => toPuzzLink(parseBoard('AABB-AABB-CCDD-CCDB'))).toThrow('Region B is in several pieces');
  });
});

describe('mangled input gives a sound board or a refusal in one line', () => {
  function outcomeOf(input) {
    try {
      const board = readBoard(input);
      return formatBoard(parseBoard(formatBoard(board))) === formatBoard(board) ? 'sound' : board;
    } catch (error) {
      return error instanceof InputError && !error.message.includes('\n') ? 'sound' : error;
    }
  }

  test('edits to every form', () => {
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(12),
      fc.string({ unit: fc.constantFrom(...'AZ09 \n\t,;-/[]{}"%=🟥'), maxLength: 3 }),
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.values(FORMS)),
        fc.array(edit, { maxLength: 4 }),
        (form, edits) => {
          const mangled = edits.reduce(
            (text, [at, cut, put]) =>
              text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
            form,
          );
          expect(outcomeOf(mangled)).toBe('sound');
        },
      ),
      { seed: 2, numRuns: 600 },
    );
  });

  test('random bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
        expect(outcomeOf(bytes)).toBe('sound');
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  test.each(['[', 'A-', 'AB,', '"', 'ABC\n', '[1],', ' ', '%41', '<div a="', '{a:', '> ', '.'])(
    '%j over and over',
    (piece) => {
      for (const length of [20_000, 990_000])
        expect(outcomeOf(`A${piece.repeat(length / piece.length)}B`)).toBe('sound');
    },
  );
});
