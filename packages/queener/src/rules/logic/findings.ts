import type { Cell } from '../board.ts';
import type { Position } from './position.ts';
import { COLUMN, hasOneBit, lowestBit, REGION, ROW, type Family, type Units } from './units.ts';

/** What follows from blocks that hold one queen each: a queen, or crosses beside them, in `within` or in a unit they fill. */
export type Upshot = { cells: Cell[] } & (
  | { so: 'queen' | 'touching' | 'rest' }
  | { so: 'filled'; filled: Units }
);

/** On a board with stars: how many queens `units` need, the `room` for them `within`, and the blocks that cover the rest. */
interface Count {
  need: number;
  room: number;
  blocks: Cell[][];
}

/** What follows from the open cells of `units`: crosses on `cells`, unless it `placesQueen`. */
export type Deduction = { units: Units; cells: Cell[]; need?: number } & (
  | { kind: 'last-cell' | 'attack' }
  | { kind: 'shape'; so?: 'queen' }
  | { kind: 'confined' | 'group'; within: Units }
  | ({ kind: 'blocks' | 'count'; within: Units } & Count & Upshot)
);

export const placesQueen = (deduction: Deduction): boolean =>
  deduction.kind === 'last-cell' || ('so' in deduction && deduction.so === 'queen');

/** Proof that there is no way on: the open cells of `units` lie `within` too few units, perhaps none, and blocks. */
export interface DeadEnd extends Partial<Count> {
  kind: 'dead-end';
  units: Units;
  within: Units;
}

export type Finding = Deduction | DeadEnd;

/** A unit with no open cell, or else one with a single open cell, where its queen must go. */
export function findLastCell(position: Position, families: readonly Family[]): Finding | null {
  let found: Finding | null = null;
  for (const family of families) {
    const across = family === ROW ? COLUMN : ROW;
    for (let rest = position.waiting[family]; rest; rest &= rest - 1) {
      const unit = lowestBit(rest);
      const reach = position.reach(family, unit, across);
      if (reach & (reach - 1)) continue;
      const units = { family, mask: 1 << unit };
      if (reach === 0) return { kind: 'dead-end', units, within: { family: across, mask: 0 } };
      if (found || (family === REGION && !hasOneBit(position.reach(REGION, unit, COLUMN)))) continue;
      found = { kind: 'last-cell', units, cells: position.openCells(units) };
    }
  }
  return found;
}

function confinedTo(position: Position, family: Family, other: Family): Finding | null {
  for (let rest = position.waiting[family]; rest; rest &= rest - 1) {
    const unit = lowestBit(rest);
    const reach = position.reach(family, unit, other);
    if (!hasOneBit(reach) || position.reach(other, lowestBit(reach), family) === 1 << unit) continue;
    const units = { family, mask: 1 << unit };
    const within = { family: other, mask: reach };
    return { kind: 'confined', units, within, cells: position.openCells(within, units) };
  }
  return null;
}

/** A region whose open cells lie in one line takes that line's queen, and the reverse. */
export function findConfined(position: Position, families: readonly Family[]): Finding | null {
  for (const family of families) {
    const found =
      family === REGION
        ? (confinedTo(position, REGION, ROW) ?? confinedTo(position, REGION, COLUMN))
        : confinedTo(position, family, REGION);
    if (found) return found;
  }
  return null;
}
