import { InputError } from '@parlour/play';
import { boardFromRows, checkSize, regionLetter, rowsOf, type Board, type Cell } from '../board.ts';
import { floodFrom, splitRegions } from '../geometry.ts';
import { checkStars } from './headings.ts';

type Edge = readonly [Cell, Cell];

const BITS_A_DIGIT = 5;

/** The two blocks of edges in the order that an address lists them: left and right, then upper and lower. */
function edgeBlocks(size: number): Edge[][] {
  const cells = [...Array(size * size).keys()];
  return [
    cells.filter((cell) => cell % size < size - 1).map((cell) => [cell, cell + 1]),
    cells.slice(0, -size).map((cell) => [cell, cell + size]),
  ];
}

/** The board as a one-star Star Battle. Throws an `InputError` if a region is in several pieces. */
export function toPuzzLink(board: Board): string {
  const { size, regions } = board;
  const [split] = splitRegions(board);
  if (split !== undefined) {
    throw new InputError(`Region ${regionLetter(split)} is in several pieces, which puzz.link cannot hold.`);
  }
  const digits = edgeBlocks(size)
    .map((edges) => edges.map(([a, b]) => (regions[a] === regions[b] ? '0' : '1')).join(''))
    .flatMap((bits) => bits.match(/.{1,5}/g) ?? [])
    .map((bits) => parseInt(bits.padEnd(BITS_A_DIGIT, '0'), 2).toString(32));
  return `https://puzz.link/p?starbattle/${size}/${size}/1/${digits.join('')}`;
}

function boardFromWalls(size: number, data: string): Board {
  const blockDigits = Math.ceil((size * (size - 1)) / BITS_A_DIGIT);
  if (data.length < 2 * blockDigits) {
    throw new InputError('The puzz.link address is damaged or cut short: copy the whole of it.');
  }
  if (data.length !== 2 * blockDigits || !/^[0-9a-v]+$/i.test(data)) {
    throw new InputError(
      `The puzz.link address is damaged: its walls should be ${2 * blockDigits} of 0-9 and a-v.`,
    );
  }
  const bits = [...data].map((digit) => parseInt(digit, 32).toString(2).padStart(BITS_A_DIGIT, '0')).join('');
  const walls = new Set(
    edgeBlocks(size).flatMap((edges, block) =>
      edges.filter((_, at) => bits[block * blockDigits * BITS_A_DIGIT + at] === '1').map(String),
    ),
  );
  const joined = (a: Cell, b: Cell): boolean => !walls.has(String(a < b ? [a, b] : [b, a]));
  const regions: number[] = [];
  for (let first = 0; first < size * size; first++) {
    if (regions[first] === undefined)
      for (const cell of floodFrom(size, first, joined)) regions[cell] = first;
  }
  return boardFromRows(rowsOf({ size, regions }));
}

function checkHeading(width: number, height: number, stars: number): void {
  checkStars(stars);
  checkSize(Math.max(width, height));
  if (width !== height) throw new InputError(`The board is not square: ${height} rows of ${width} cells.`);
}

/** Reads what follows `starbattle/` in an address: `WIDTH/HEIGHT/STARS/DATA`. */
export function readPuzzLink(path: string): Board {
  const parts = /^(?:[a-z]:[^/]*\/)?(\d{1,9})\/(\d{1,9})\/(\d{1,9})\/(\w*)/.exec(path);
  if (!parts) throw new InputError('The puzz.link address is cut short: it needs a size, stars and walls.');
  const [width, height, stars] = parts.slice(1, 4).map(Number);
  checkHeading(width, height, stars);
  return boardFromWalls(width, parts[4]);
}

/**
 * Reads what follows `pzprv3/starbattle/`: the height, width, stars and number of regions, a line of
 * region numbers for each row, and then the player's marks. An address has slashes for line ends.
 */
export function readPuzzFile(text: string): Board {
  const lines = text.split(/[/\n]/).map((line) => line.match(/[^\s_+]+/g) ?? []);
  const [height, width, stars, regions] = lines.slice(0, 4).map(Number);
  const rows = lines.slice(4, 4 + height).filter((row) => row.length > 0);
  if (!(height > 0 && regions > 0)) throw new InputError('The puzz.link file is cut short, or damaged.');
  checkHeading(width, height, stars);
  if (rows.length < height) {
    throw new InputError(`The puzz.link file is cut short: it has ${rows.length} of ${height} rows.`);
  }
  const board = boardFromRows(rows);
  if (regions !== board.size) {
    throw new InputError(`The puzz.link file promises ${regions} regions, and has ${board.size}.`);
  }
  return board;
}
