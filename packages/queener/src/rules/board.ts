import { fault } from './faults.ts';

export const MIN_SIZE = 4;
export const MAX_SIZE = 20;

/** A cell's place in reading order: `row * size + column`. */
export type Cell = number;

/** `regions[cell]` is the cell's region. The `size` regions are numbered from 0 in reading order. */
export interface Board {
  size: number;
  regions: readonly number[];
}

export type Sized = Pick<Board, 'size'>;

/** A column for each row. */
export type Solution = readonly number[];

/** A cell of a draft that has no region yet is a full stop. */
export const regionLetter = (region: number): string => (region < 0 ? '.' : String.fromCharCode(65 + region));

export function checkSize(size: number): void {
  if (size > MAX_SIZE) throw fault({ code: 'too-big', limit: MAX_SIZE });
  if (size < MIN_SIZE) throw fault({ code: 'too-small', limit: MIN_SIZE });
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

/** Reads board text such as `AABB-AABB-CCDD-CCDD`. For anything that a person wrote, use `readBoard`. */
export function parseBoard(text: string): Board {
  if (!/^[A-Za-z0-9-]+$/.test(text)) throw fault({ code: 'not-board-text' });
  return boardFromRows(text.split('-').map((row) => [...row]));
}

export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.map(regionLetter).join(''))
    .join('-');
}
