// The queens and crosses of a half-played board: in its cells, or as a second grid below it or beside it.
import { MAX_SIZE, MIN_SIZE } from '../board.ts';
import type { Marks } from '../coach/advice.ts';
import { fault } from '../faults.ts';

const QUEEN = /^[q*#♛♕👑★☆⭐]$/iu;
const CROSS = /^[x×✗✕✖❌]$/iu;
const BLANK = /^[-.·_~▫▪◻◼⬜⬛□]?$/u;

export const isMark = (sign: string): boolean => QUEEN.test(sign) || CROSS.test(sign);
export const isMarkOrBlank = (sign: string): boolean => isMark(sign) || BLANK.test(sign);

/** `signs` has one for each cell, in reading order. */
export const marksIn = (signs: readonly string[]): Marks => ({
  queens: [...signs.keys()].filter((cell) => QUEEN.test(signs[cell])),
  crosses: [...signs.keys()].filter((cell) => CROSS.test(signs[cell])),
});

/** A line's cells under each way of telling them apart. Unlike a board's, these may be empty. */
const SPLITTERS: ((line: string) => string[])[] = [
  ...['\t', ';', ','].map(
    (delimiter) => (line: string) =>
      line.split(delimiter).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')),
  ),
  (line) =>
    line
      .replace(/^\s*\||\|\s*$/g, '')
      .split('|')
      .map((cell) => cell.trim()),
  (line) => line.match(/[^\s>|]+/g) ?? [],
  (line) => line.match(/[^\s>|]/gu) ?? [],
];

/** The board's text with the marks taken out, and a sign for each of its cells. */
export interface Parted {
  text: string;
  signs: string[];
}

const MARKED_CELL = /^(\S+?)(?: +\(?| *\()(\S+?)\)?$/u;

/** `A x` or `A (Q)`. */
function inCells(rows: string[][]): Parted | undefined {
  const parts = rows.map((row) => row.map((cell) => MARKED_CELL.exec(cell)?.slice(1) ?? [cell, '']));
  if (!parts.flat().every(([, sign]) => isMarkOrBlank(sign))) return undefined;
  return {
    text: parts.map((row) => row.map(([label]) => label).join('\t')).join('\n'),
    signs: parts.flat().map(([, sign]) => sign),
  };
}

/** A sheet that is saved ends at its last mark, so where the second grid is not whole, one column parts them. */
function beside(rows: string[][]): Parted | undefined {
  const size = rows.length;
  const width = Math.max(...rows.map((row) => row.length));
  const isWritten = rows.every((row) => row[size]) && width === 2 * size;
  const isGap = rows.every((row) => !row.slice(size, width - size).some(Boolean));
  const start = isWritten ? size : Math.max(size + 1, isGap ? width - size : 0);
  const isBare = (row: string[]): boolean =>
    ![...row.slice(size, start), ...row.slice(start + size)].some(Boolean);
  if (!rows.every((row) => row.slice(size).every(isMarkOrBlank) && isBare(row))) return undefined;
  return {
    text: rows.map((row) => row.slice(0, size).join('\t')).join('\n'),
    signs: rows.flatMap((row) => Array.from({ length: size }, (_, column) => row[start + column] ?? '')),
  };
}

/** Each way in which the lines may be rows of a board that have marks in them too. */
export function* partings(lines: readonly string[]): Generator<Parted> {
  if (lines.length > 3 * MAX_SIZE) return;
  for (const split of SPLITTERS) {
    const rows = lines
      .map(split)
      .filter((row) => row.filter((cell) => !isMarkOrBlank(cell)).length >= MIN_SIZE);
    for (const grid of [rows, rows.slice(1)]) {
      if (grid.length < MIN_SIZE) continue;
      const filled = grid.map((row) => row.filter((_, column) => grid.some((other) => other[column])));
      const parted = filled.every((row) => row.length === grid.length) ? inCells(filled) : beside(grid);
      if (parted?.signs.some(isMark)) yield parted;
    }
  }
}

const unnumbered = (line: string): string => line.replace(/^ *\d\d?(?:[.:)]? +|[\t,;|])/, '');

export const isMarkRow = (line: string): boolean =>
  SPLITTERS.map((split) => split(unnumbered(line))).some(
    (row) => row.length >= MIN_SIZE && row.every(isMarkOrBlank) && row.some(isMark),
  );

/** The signs of a grid on lines of its own. Marks that make no such grid are refused, as they would be lost. */
export function signsApart(lines: readonly string[], size: number): string[] {
  let isAstray = false;
  for (const split of SPLITTERS) {
    const rows = lines
      .map(unnumbered)
      .map(split)
      .filter((row) => row.length >= MIN_SIZE && row.every(isMarkOrBlank));
    const marked = rows.filter((row) => row.some(isMark) && !row.every(isMark));
    if (marked.length === 0) continue;
    const grid = rows.filter((row) => row.length === size);
    // An empty row of a sheet may part the two grids.
    if (grid.length === size + 1 && !grid[0].some(Boolean)) grid.shift();
    if (grid.length === size) return grid.flat();
    isAstray = true;
  }
  if (isAstray) throw fault({ code: 'marks-misfit', limit: size });
  return [];
}
