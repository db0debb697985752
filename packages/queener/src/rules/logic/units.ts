import type { Board, Cell } from '../board.ts';
import { columnOf, rowOf } from '../geometry.ts';

/** A unit is a row, a column or a region: something that holds exactly one queen. */
export const ROW = 0;
export const COLUMN = 1;
export const REGION = 2;

export type Family = typeof ROW | typeof COLUMN | typeof REGION;

/** Regions come first because people look at them first. */
export const FAMILIES: readonly Family[] = [REGION, ROW, COLUMN];

/** Some units of one family, a bit for each. */
export interface Units {
  family: Family;
  mask: number;
}

export function unitOf({ size, regions }: Board, family: Family, cell: Cell): number {
  if (family === REGION) return regions[cell];
  return family === ROW ? rowOf(size, cell) : columnOf(size, cell);
}

export const liesIn = (board: Board, { family, mask }: Units, cell: Cell): boolean =>
  ((mask >> unitOf(board, family, cell)) & 1) === 1;
