import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../content/levels.ts';
import { queener } from '../../text.ts';
import { formatBoard, parseBoard, rowsOf } from '../board.ts';
import { bringText } from './bring.ts';
import { toPuzzLink } from './puzz-link.ts';
import { readMarked } from './read.ts';

const lines = (...parts) => parts.flat().join('\n');
function read(input) {
  const { board, ...rest } = readMarked(input);
  return { board: formatBoard(board), ...rest };
}

describe('a two-star board', () => {
  const TEXT = '2*AAABBBCC-AAABBCCC-AAABBDDC-EEEBEDDD-FEEEEGGD-FEEEGGGG-FEEEHHGG-FFHHHHHH';
  const ROWS = TEXT.slice(2).split('-');
  const NUMBERS = rowsOf(parseBoard(TEXT));

  const walls = (rows) => rows.flatMap((row) => row.slice(1).map((region, at) => Number(region !== row[at])));
  const bits = ['00', ...walls(NUMBERS), ...walls(NUMBERS.map((_, x) => NUMBERS.map((row) => row[x])))].join(
    '',
  );
  const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_';
  const SBN = `882W${bits
    .match(/.{6}/g)
    .map((six) => digits[parseInt(six, 2)])
    .join('')}`;

  test.each(
    Object.entries({
      'its text': TEXT,
      'its text in a sentence': `Try ${TEXT}!`,
      'its text in quotes': `"${TEXT}"`,
      'its text in brackets': `Mine (${TEXT})`,
      'its text as code': `\`${TEXT}\``,
      'its text as Markdown escapes it': TEXT.replace('*', '\\*'),
      'its text with a space': TEXT.replace('*', '* '),
      'its text in a list': JSON.stringify([TEXT]),
      'words above it': lines('A two-star puzzle', ROWS),
      'that line in quotes': `"8x2.${ROWS.join('')}"`,
      'its link': `https://example.org/queener?board=${TEXT}.`,
      'a header': lines('8', '2', ROWS),
      'both sizes': lines('8 8 2', ROWS),
      'a size, stars and a stop': `8x2.${ROWS.join('')}.s12`,
      'stars before the cells': `2*${NUMBERS.flat()}`,
      JSON: JSON.stringify({ starsPerRow: 2, regions: NUMBERS }),
      'Star Battle Notation': SBN,
      'puzz.link': toPuzzLink(parseBoard(TEXT)),
      'a puzz.link file': ['pzprv3', 'starbattle', 8, 8, 2, 8, ...NUMBERS.map((row) => row.join(' '))].join(
        '/',
      ),
      'the command’s drawing': queener.terminal.draw(queener.help.solve(TEXT)),
      'the command’s JSON': JSON.stringify(queener.help.solve(TEXT)),
    }),
  )('is read from %s', (_, input) => expect(read(input)).toEqual({ board: TEXT, queens: [], crosses: [] }));

  test('is known by its one answer where nothing gives the stars, but Parlour’s own text is taken at its word', () => {
    expect(read(lines(ROWS))).toMatchObject({ board: TEXT, areStarsGuessed: true });
    expect(read(ROWS.join('-')).board).toBe(TEXT.slice(2));
    expect(read(lines('8 1', ROWS)).board).toBe(TEXT.slice(2));
  });

  test('is not what a rating or a size makes of a board for one queen', () => {
    const ONE = 'ABBBB-AACCB-ADCCB-DDDEE-DDDEE';
    expect(read(lines('Difficulty: 2 stars', ONE.split('-'))).board).toBe(ONE);
    const { board: eight } = LEVELS.find(({ board }) => board.indexOf('-') === 8);
    expect(read(lines('Difficulty: 2 stars', eight.split('-'))).board).toBe(eight);
    expect(read(lines('Size 5*5, easy', ONE.split('-'))).board).toBe(ONE);
  });

  test('is refused among other lines of its kind, or where its line gives another side', () => {
    const lineOf = (rows) => `8x2.${rows.join('')}.s12`;
    expect(() => read(lines(lineOf(ROWS), lineOf(ROWS.toReversed())))).toThrow('several-boards');
    expect(() => read(`10x2.${ROWS.join('')}`)).toThrow('ragged');
  });

  test('is the daily that a link names, wherever in it the stars are', () => {
    const opened = (query) => bringText(`https://example.org/queener?${query}`).queries.game;
    expect(opened('stars=2&daily=2026-12-28')).toBe('daily=2026-12-28&stars=2');
    expect(opened('daily=2026-12-28&amp;beat=5-unaided&amp;stars=2.')).toBe('daily=2026-12-28&stars=2');
    expect(opened('daily=2026-12-28&stars=1')).toBe('daily=2026-12-28');
    expect(() => opened('daily=2026-12-28&stars=3')).toThrow('bad-stars');
  });

  test('is refused where its notation is cut short', () => {
    expect(() => read(SBN.slice(0, -1))).toThrow('sbn-cut-short');
  });
});

describe('a half-played board', () => {
  const TEXT = 'ABBBB-AACCB-ADCCB-DDDEE-DDDEE';
  const ROWS = TEXT.split('-');
  const MARKS = ['Qx...', '..Q..', '.....', 'x....', '.....'];
  const table = (write) =>
    ROWS.map((row, y) => [...row].map((label, x) => write(label, MARKS[y][x].replace('.', ''))));
  const [labels, signs] = [table((label) => label), table((_, sign) => sign)];
  const page = (write) =>
    `<table>${table(write)
      .map((row) => `<tr>${row.join('')}</tr>`)
      .join('')}</table>`;
  const fill = (label) => `#${label.repeat(6)}`;

  test.each(
    Object.entries({
      'marks below': lines('help!', ROWS, 'so far:', MARKS),
      'marks above': lines(MARKS, '', ROWS),
      'emoji below': lines(ROWS, MARKS).replaceAll('Q', '👑').replaceAll('x', '❌').replaceAll('.', '▫️'),
      'marks beside': lines(ROWS.map((row, y) => `${row}   ${MARKS[y]}`)),
      'marks beside a bar': lines(ROWS.map((row, y) => `${row} | ${MARKS[y]}`)),
      'marks in numbered rows': lines(
        ROWS,
        '',
        MARKS.map((row, y) => `${y + 1} ${row}`),
      ),
      'Markdown tables': lines(
        [...labels, [], ...signs].map((row) => (row.length ? `| ${row.join(' | ')} |` : '')),
      ),
      'marks in cells': lines(table((label, sign) => `${label} ${sign}`.trim()).map(String)),
      'a sheet with marks beside': lines(labels.map((row, y) => [...row, '', ...signs[y]].join('\t'))),
      'that sheet with an empty column after it': lines(
        labels.map((row, y) => [...row, '', ...signs[y], ''].join('\t')),
      ),
      'marks in cells, with a comma after each row': lines(
        table((label, sign) => `${label} ${sign}`.trim()).map((row) => `${row},`),
      ),
      'that sheet as it is saved': lines(
        labels.map((row, y) => [...row, '', ...signs[y].slice(0, 3)].join()),
      ),
      'a sheet with marks below': lines(labels.map(String), ',,,,', signs.map(String)),
      'fills in styles': page((label, sign) => `<td style="background-color:${fill(label)}">${sign}</td>`),
      'fills by class':
        `<style>${[...'ABCDE'].map((label) => `.xl${label} {background:${fill(label)};}`).join('')}</style>` +
        page((label, sign) => `<td class=xl${label}>${sign || '&nbsp;'}</td>`),
      'drawn walls': lines(
        '+---+---+---+---+---+',
        '| Q | x             |',
        '+   +---+---+---+   +',
        '|       | Q     |   |',
        '+   +---+   +   +   +',
        '|   |   |       |   |',
        '+---+   +---+---+---+',
        '| x         |       |',
        '+   +   +   +   +   +',
        '|           |       |',
        '+---+---+---+---+---+',
      ),
    }),
  )('keeps them from %s', (_, input) => {
    expect(read(input)).toEqual({ board: TEXT, queens: [0, 7], crosses: [1, 15] });
  });

  test('is refused where marks would be lost, or hide their regions', () => {
    expect(() => read(lines(ROWS, '', MARKS.slice(0, 3)))).toThrow('marks-misfit');
    expect(() => read(lines(ROWS.with(1, 'AA#CB')))).toThrow('marks-hide');
  });

  test('given twice is one board', () => {
    expect(read(lines('# Today', ROWS, 'And a copy to print, for anyone who missed it:', ROWS)).board).toBe(
      TEXT,
    );
  });
});
