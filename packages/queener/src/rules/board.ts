import { fault } from './faults.ts';

export const MIN_SIZE = 4;
export const MAX_SIZE = 20;
export const MAX_STARS = 3;

/** A cell's place in reading order: `row * size + column`. */
export type Cell = number;

/** `regions[cell]` is the cell's region. The `size` regions are numbered from 0 in reading order. */
export interface Board {
  size: number;
  regions: readonly number[];
  /** How many queens each row, column and region holds. Left out, one. */
  stars?: number;
}

export type Sized = Pick<Board, 'size' | 'stars'>;

/** The queens' columns in reading order: for each row, as many as the board has stars. */
export type Solution = readonly number[];

/** A cell of a draft that has no region yet is a full stop. */
export const regionLetter = (region: number): string => (region < 0 ? '.' : String.fromCharCode(65 + region));

export function checkSize(size: number): void {
  if (size > MAX_SIZE) throw fault({ code: 'too-big', limit: MAX_SIZE });
  if (size < MIN_SIZE) throw fault({ code: 'too-small', limit: MIN_SIZE });
}

export const queenCount = ({ size, stars = 1 }: Sized): number => size * stars;

/** A solution as programs have it: a column for each row or, with stars, a list of columns for each. */
export type ByRow = readonly number[] | readonly (readonly number[])[];

export const solutionByRow = ({ size, stars }: Sized, solution: Solution): ByRow =>
  stars ? Array.from({ length: size }, (_, row) => solution.slice(row * stars, (row + 1) * stars)) : solution;

/** The same regions for this many queens each. */
export function withStars({ size, regions }: Board, stars = 1): Board {
  if (!Number.isInteger(stars) || stars < 1 || stars > MAX_STARS)
    throw fault({ code: 'stars', count: stars });
  return { size, regions, ...(stars > 1 && { stars }) };
}

function commonestLength(rows: readonly (readonly unknown[])[]): number {
  const votes = (length: number): number =>
    rows.filter((row) => row.length === length).length + (length === rows.length ? 0.5 : 0);
  return rows.map((row) => row.length).reduce((best, next) => (votes(next) > votes(best) ? next : best), 0);
}

/** Makes a board from rows of labels of any kind, equal labels being one region, or names what is wrong. */
export function boardFromRows(rows: readonly (readonly unknown[])[]): Board {
  const size = rows.length;
  if (size > MAX_SIZE) checkSize(size);
  const width = commonestLength(rows);
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) throw fault({ code: 'ragged', row: odd, count: rows[odd].length, width });
  if (width !== size) throw fault({ code: 'not-square', rows: size, size: width });
  checkSize(size);
  const cells = rows.flat();
  const labels = [...new Set(cells)];
  if (labels.length !== size) throw fault({ code: 'region-count', count: labels.length, size });
  return { size, regions: cells.map((label) => labels.indexOf(label)) };
}

export function rowsOf({ size, regions }: Board): number[][] {
  return Array.from({ length: size }, (_, row) => regions.slice(row * size, (row + 1) * size));
}

/** Reads board text such as `AABB-AABB-CCDD-CCDD`, with `2*` before it for two stars. For anything that a person wrote, use `readBoard`. */
export function parseBoard(text: string): Board {
  const [, stars = 1, rows] = /^(?:(\d{1,2})\*)?([A-Za-z0-9-]+)$/.exec(text) ?? [];
  if (!rows) throw fault({ code: 'not-board-text' });
  return withStars(boardFromRows(rows.split('-').map((row) => [...row])), Number(stars));
}

/** The side of a board or a draft, from its text. */
export const sideIn = (text: string): number => text.split('-').length;

export function formatBoard(board: Board): string {
  const rows = rowsOf(board).map((row) => row.map(regionLetter).join(''));
  return `${(board.stars ?? 1) > 1 ? `${board.stars}*` : ''}${rows.join('-')}`;
}
