import { describe, expect, test } from 'vitest';
import { worded } from '../../testing/refusals.ts';
import { formatBoard, parseBoard } from '../board.ts';
import { boardWhere } from '../testing/boards.ts';
import { asJpeg, blurred, drawBoard, PALETTE } from '../testing/pictures.ts';
import { decodePicture } from './decode.ts';
import { resample } from './pixels.ts';
import { readPicture } from './read.ts';

const TEXT = 'AAAAAA-BBAAAA-BCCDDD-BDDDEE-BDDDEE-FFFDDD';
const BOARD = parseBoard(TEXT);
const DARK = { page: [27, 31, 35] };
const MARKS = { queens: [4, 6, 14], crosses: [0, 1, 2, 7, 8, 20, 35] };
const shifted = (colour, by) => colour.map((channel) => channel + by);

const compressed = (picture, quality) => decodePicture(asJpeg(picture, quality));
const cropped = (picture, left, top, width, height) =>
  resample(picture, { left, top, width, height }, width, height);

function read(picture) {
  const { board, ...rest } = readPicture(picture);
  return { board: formatBoard(board), ...rest };
}

describe('reads a board', () => {
  test.each(
    Object.entries({
      'with heavy lines between regions': () => drawBoard(BOARD),
      'with hairlines only': () => drawBoard(BOARD, { thin: 0.5, heavy: 0.5 }),
      'with heavy lines everywhere': () => drawBoard(BOARD, { thin: 6, heavy: 6 }),
      'with white gaps': () => drawBoard(BOARD, { thin: 4, heavy: 4, ink: [250, 250, 250] }),
      'with no lines': () => drawBoard(BOARD, { thin: 0, heavy: 0 }),
      'with no colours': () => drawBoard(BOARD, { palette: Array(6).fill([255, 255, 255]) }),
      'in dim colours with light lines': () =>
        drawBoard(BOARD, {
          ...DARK,
          ink: [220, 220, 220],
          palette: PALETTE.map((colour) => shifted(colour, -100)),
        }),
      'on a dark phone screen': () =>
        drawBoard(BOARD, { ...DARK, width: 450, height: 1000, top: 210, cell: 67.4 }),
      'small on a desktop': () =>
        drawBoard(BOARD, { width: 1280, height: 720, left: 700, top: 150, cell: 22.5 }),
      'cut out exactly': () => drawBoard(BOARD, { left: 0, top: 0 }),
      'blurred and compressed': () => compressed(blurred(drawBoard(BOARD, { heavy: 1 }), 2), 30),
      'with two colours nearly alike': () =>
        drawBoard(BOARD, { heavy: 1, palette: PALETTE.with(1, shifted(PALETTE[0], 3)) }),
      'with two regions of one colour, parted by lines': () =>
        drawBoard(BOARD, { palette: PALETTE.with(1, PALETTE[0]) }),
      'with a cell lit by the pointer': () => drawBoard(BOARD, { tints: { 20: shifted(PALETTE[3], -25) } }),
    }),
  )('%s', (_, draw) => {
    expect(read(draw())).toEqual({ board: TEXT, doubts: [], queens: [], crosses: [] });
  });

  test.each([1, 3])('with regions in several pieces, and borders %i wide', (heavy) => {
    const text = 'AAAAAB-BBAAAA-BCCDDD-BDDDEE-BDDAEE-FFFDDD';
    expect(read(drawBoard(parseBoard(text), { heavy }))).toMatchObject({ board: text, doubts: [] });
  });

  test.each([4, 20])('of size %i', (size) => {
    const board = boardWhere(size, (row) => row);
    expect(readPicture(drawBoard(board, { cell: 20 }))).toMatchObject({ board, doubts: [] });
  });

  test.each([
    ['small', { queenSize: 0.22, crossSize: 0.1 }],
    ['large', { queenSize: 0.35, crossSize: 0.28 }],
  ])('with %s queens and crosses, which come along', (_, sizes) => {
    const picture = compressed(drawBoard(BOARD, { ...MARKS, ...sizes, cell: 44 }), 70);
    expect(read(picture)).toEqual({ board: TEXT, doubts: [], ...MARKS });
  });
});

test('a letter that runs into a cross does not make it a queen', () => {
  const picture = drawBoard(BOARD, { ...MARKS, crossSize: 0.16 });
  for (let cell = 0; cell < 36; cell++) {
    const [left, top] = [21 + 36 * (cell % 6), 47 + 36 * Math.floor(cell / 6)];
    for (let y = 5; y < 16; y++) {
      for (let x = 5; x < 16; x++) {
        const at = 4 * ((top + y) * picture.width + left + x);
        if (y < 7 || y > 13 || x > 13) picture.data.fill(20, at, at + 3);
      }
    }
  }
  expect(read(picture)).toEqual({ board: TEXT, doubts: [], ...MARKS });
});

test('a cursor’s ring is not taken for its cell’s colour', () => {
  const picture = drawBoard(BOARD, { heavy: 1 });
  for (let y = 2; y < 34; y++) {
    for (let x = 2; x < 34; x++) {
      const at = 4 * ((47 + y) * picture.width + 21 + x);
      if (Math.min(x, y, 35 - x, 35 - y) < 9) picture.data.fill(255, at, at + 3);
    }
  }
  expect(read(picture)).toEqual({ board: TEXT, doubts: [], queens: [], crosses: [] });
});

describe('doubts', () => {
  const thinLined = (look) => read(drawBoard(BOARD, { heavy: 1, ...look }));

  test('a cell of a colour that no region has', () => {
    expect(thinLined({ tints: { 20: shifted(PALETTE[3], -25) } })).toMatchObject({
      board: TEXT,
      doubts: [20],
    });
  });

  test('a region that nothing tells from another', () => {
    const { doubts } = thinLined({ palette: PALETTE.with(5, PALETTE[2]) });
    expect(doubts).toEqual([13, 14, 30, 31, 32]);
  });

  test('a highlight that would pass for the missing region', () => {
    const { doubts } = thinLined({
      palette: PALETTE.with(2, PALETTE[3]),
      tints: { 0: shifted(PALETTE[0], -25) },
    });
    expect(doubts).toContain(0);
  });

  test('the sides of a smaller board that a crop along grid lines has left', () => {
    const whole = drawBoard(parseBoard('AABBE-AABBE-CCDDE-CCDDE-CCEEE'));
    expect(read(cropped(whole, 0, 0, 21 + 4 * 36, 47 + 4 * 36)).doubts).toEqual([3, 7, 11, 12, 13, 14, 15]);
  });

  test('queens shown by filling their cells in', () => {
    const queens = [4, 6, 14, 23, 27, 31];
    const { doubts } = thinLined({ tints: Object.fromEntries(queens.map((cell) => [cell, [70, 70, 70]])) });
    expect(doubts).toEqual(expect.arrayContaining(queens));
  });
});

describe('finds no board in', () => {
  const white = Array(9).fill([255, 255, 255]);
  // Less its last row and column this is still a board, but another one.
  const nested = parseBoard('AABBE-AABBE-CCDDE-CCDDE-CCEEE');
  test.each(
    Object.entries({
      'a blank page': () => drawBoard(BOARD, { left: 500, width: 300, height: 300 }),
      'one pixel': () => ({ width: 1, height: 1, data: Uint8Array.of(0, 0, 0, 255) }),
      'a chessboard': () => drawBoard(boardWhere(8, (row, column) => (row + column) % 2)),
      'a sudoku': () =>
        drawBoard(
          boardWhere(9, (row, column) => row - (row % 3) + Math.floor(column / 3)),
          { palette: white },
        ),
      'a logo of nine squares': () =>
        drawBoard(
          boardWhere(3, (row, column) => 3 * row + column),
          { cell: 90 },
        ),
      'a board with a row cut off': () => cropped(drawBoard(BOARD), 0, 0, 258, 47 + 5 * 36 + 2),
      'a board cut through on two sides': () =>
        cropped(drawBoard(nested), 0, 0, 21 + 4 * 36 + 14, 47 + 4 * 36 + 14),
    }),
  )('%s', (_, draw) => {
    expect(worded(() => readPicture(draw()))).toThrow('No board found in the picture');
  });
});

test('two different boards are refused', () => {
  const [upper, lower] = [TEXT, 'AABB-AABB-CCDD-CCDD'].map((text) => {
    const board = parseBoard(text);
    return drawBoard(board, { cell: 216 / board.size });
  });
  const both = {
    width: upper.width,
    height: 2 * upper.height,
    data: Buffer.concat([upper.data, lower.data].map((data) => Buffer.from(data))),
  };
  expect(worded(() => readPicture(both))).toThrow('more than one board');
});
