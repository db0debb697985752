import { boardFromRows, checkSize, withStars, type Board, type Cell } from '../board.ts';
import { fault } from '../faults.ts';
import { splitRegions } from '../geometry.ts';
import { boardWithin } from './walls.ts';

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

/** The board as a Star Battle. Throws an `InputError` if a region is in several pieces. */
export function toPuzzLink(board: Board): string {
  const { size, regions, stars = 1 } = board;
  const [split] = splitRegions(board);
  if (split !== undefined) throw fault({ code: 'split-region', region: split });
  const digits = edgeBlocks(size)
    .map((edges) => edges.map(([a, b]) => (regions[a] === regions[b] ? '0' : '1')).join(''))
    .flatMap((bits) => bits.match(/.{1,5}/g) ?? [])
    .map((bits) => parseInt(bits.padEnd(BITS_A_DIGIT, '0'), 2).toString(32));
  return `https://puzz.link/p?starbattle/${size}/${size}/${stars}/${digits.join('')}`;
}

function boardFromWalls(size: number, data: string): Board {
  const blockDigits = Math.ceil((size * (size - 1)) / BITS_A_DIGIT);
  if (data.length < 2 * blockDigits) throw fault({ code: 'puzz-link-damaged' });
  if (data.length !== 2 * blockDigits || !/^[0-9a-v]+$/i.test(data))
    throw fault({ code: 'puzz-link-walls', count: 2 * blockDigits });
  const bits = [...data].map((digit) => parseInt(digit, 32).toString(2).padStart(BITS_A_DIGIT, '0')).join('');
  const walls = new Set(
    edgeBlocks(size).flatMap((edges, block) =>
      edges.filter((_, at) => bits[block * blockDigits * BITS_A_DIGIT + at] === '1').map(String),
    ),
  );
  return boardWithin(size, (a, b) => walls.has(String([a, b])));
}

function checkHeading(width: number, height: number): void {
  checkSize(Math.max(width, height));
  if (width !== height) throw fault({ code: 'not-square', rows: height, size: width });
}

/** Reads what follows `starbattle/` in an address: `WIDTH/HEIGHT/STARS/DATA`. */
export function readPuzzLink(path: string): Board {
  const parts = /^(?:[a-z]:[^/]*\/)?(\d{1,9})\/(\d{1,9})\/(\d{1,9})\/(\w*)/.exec(path);
  if (!parts) throw fault({ code: 'puzz-link-cut-short' });
  const [width, height, stars] = parts.slice(1, 4).map(Number);
  checkHeading(width, height);
  return withStars(boardFromWalls(width, parts[4]), stars);
}

/**
 * Reads what follows `pzprv3/starbattle/`: the height, width, stars and number of regions, a line of
 * region numbers for each row, and then the player's marks. An address has slashes for line ends.
 */
export function readPuzzFile(text: string): Board {
  const lines = text.split(/[/\n]/).map((line) => line.match(/[^\s_+]+/g) ?? []);
  const [height, width, stars, regions] = lines.slice(0, 4).map(Number);
  const rows = lines.slice(4, 4 + height).filter((row) => row.length > 0);
  if (!(height > 0 && regions > 0)) throw fault({ code: 'puzz-file-damaged' });
  checkHeading(width, height);
  if (rows.length < height) throw fault({ code: 'puzz-file-cut-short', rows: rows.length, size: height });
  const board = boardFromRows(rows);
  if (regions !== board.size) throw fault({ code: 'puzz-file-regions', count: regions, size: board.size });
  return withStars(board, stars);
}
