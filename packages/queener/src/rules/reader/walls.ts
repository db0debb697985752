// Boards that are given by their walls: Star Battle Notation, and drawings in plain text.
import { boardFromRows, checkSize, rowsOf, withStars, type Board, type Cell } from '../board.ts';
import { fault } from '../faults.ts';
import { floodFrom } from '../geometry.ts';

/** `hasWall` is asked of a cell and the one to its right or below it. */
export function boardWithin(size: number, hasWall: (first: Cell, second: Cell) => boolean): Board {
  const joined = (a: Cell, b: Cell): boolean => !hasWall(Math.min(a, b), Math.max(a, b));
  const regions: number[] = [];
  for (let first = 0; first < size * size; first++) {
    if (regions[first] === undefined)
      for (const cell of floodFrom(size, first, joined)) regions[cell] = first;
  }
  return boardFromRows(rowsOf({ size, regions }));
}

const SBN = /(?:^|[\s=])([5-9A-P])\1(\d)[We]([\w-]{7,})/g;
const SBN_DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_';

/**
 * The side twice, the stars, a flag, and then six walls a digit after any padding: those beside cells row by
 * row, and those below them column by column. A player's notes may follow, which are not read.
 */
export function boardsInSbn(text: string): Board[] {
  return [...text.matchAll(SBN)].slice(0, 2).map(([, side, stars, data]) => {
    const size = SBN_DIGITS.indexOf(side);
    checkSize(size);
    const half = size * (size - 1);
    const digits = data.slice(0, Math.ceil(half / 3)).split('');
    if (digits.length < half / 3) throw fault({ code: 'sbn-cut-short' });
    const bits = digits
      .map((digit) => SBN_DIGITS.indexOf(digit).toString(2).padStart(6, '0'))
      .join('')
      .slice(-2 * half);
    const board = boardWithin(size, (cell, next) => {
      const [row, column] = [Math.floor(cell / size), cell % size];
      return bits[next === cell + 1 ? row * (size - 1) + column : half + column * (size - 1) + row] === '1';
    });
    return withStars(board, Number(stars));
  });
}

const FRAME = /^\s*\+(?:-+\+){4,}\s*$/;

/** Corners are `+`, and walls `|` and `-`. Cells hold nothing, or a sign for a mark. */
export function boardDrawnIn(lines: readonly string[]): { board: Board; signs: string[] } | undefined {
  const top = lines.findIndex((line) => FRAME.test(line));
  if (top < 0) return undefined;
  const corners = Array.from(lines[top].matchAll(/\+/g), ({ index }) => index);
  const size = corners.length - 1;
  const drawn = lines.slice(top, top + 2 * size + 1);
  // A table that has every wall has its regions written in it.
  if (!FRAME.test(drawn[2 * size] ?? '') || !drawn.some((line) => /\+ +\+/.test(line))) return undefined;
  const lineOf = (cell: Cell, down: number): string => drawn[2 * Math.floor(cell / size) + down];
  const board = boardWithin(size, (cell, next) =>
    next === cell + 1
      ? lineOf(cell, 1)[corners[next % size]] === '|'
      : lineOf(cell, 2)[corners[cell % size] + 1] === '-',
  );
  const signAt = (cell: Cell): string =>
    lineOf(cell, 1)
      .slice(corners[cell % size] + 1, corners[(cell % size) + 1])
      .trim();
  return { board, signs: board.regions.map((_, cell) => signAt(cell)) };
}
