import type { Board, Cell } from '../board.ts';
import { columnOf, rowOf } from '../geometry.ts';

/** Sets of up to 20 small numbers, kept as the bits of an integer. */

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const hasOneBit = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** A unit is a row, a column or a region: something that holds as many queens as the board has stars. */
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
