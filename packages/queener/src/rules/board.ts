import { InputError, plural } from '@parlour/play';

export const MIN_SIZE = 4;
export const MAX_SIZE = 20;

/** A cell's place in reading order: `row * size + column`. */
export type Cell = number;

/** `regions[cell]` is the cell's region. The `size` regions are numbered from 0 in reading order. */
export interface Board {
  size: number;
  regions: readonly number[];
}

/** A column for each row. */
export type Solution = readonly number[];

export const regionLetter = (region: number): string => String.fromCharCode(65 + region);

export function checkSize(size: number): void {
  if (size > MAX_SIZE) throw new InputError(`The board is larger than ${MAX_SIZE}×${MAX_SIZE}.`);
  if (size < MIN_SIZE) throw new InputError(`The board is smaller than ${MIN_SIZE}×${MIN_SIZE}.`);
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
  if (odd >= 0) {
    throw new InputError(`Row ${odd + 1} has ${plural(rows[odd].length, 'cell')}, the others ${width}.`);
  }
  if (width !== size) {
    throw new InputError(`The board is not square: ${plural(size, 'row')} of ${plural(width, 'cell')}.`);
  }
  checkSize(size);
  const cells = rows.flat();
  const labels = [...new Set(cells)];
  if (labels.length !== size) {
    const article = [8, 11, 18].includes(size) ? 'an' : 'a';
    throw new InputError(
      `${plural(labels.length, 'region')} on ${article} ${size}×${size} board: it needs ${size}.`,
    );
  }
  return { size, regions: cells.map((label) => labels.indexOf(label)) };
}

export function rowsOf({ size, regions }: Board): number[][] {
  return Array.from({ length: size }, (_, row) => regions.slice(row * size, (row + 1) * size));
}

/** Reads board text such as `AABB-AABB-CCDD-CCDD`. For anything that a person wrote, use `readBoard`. */
export function parseBoard(text: string): Board {
  if (!/^[A-Za-z0-9-]+$/.test(text)) throw new InputError('Board text is rows of letters joined by "-".');
  return boardFromRows(text.split('-').map((row) => [...row]));
}

export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.map(regionLetter).join(''))
    .join('-');
}
