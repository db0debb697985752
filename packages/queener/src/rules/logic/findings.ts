import type { Cell } from '../board.ts';
import type { Position } from './position.ts';
import { COLUMN, hasOneBit, lowestBit, REGION, ROW, type Family, type Units } from './units.ts';

/** What follows from the open cells of `units`: a queen for `last-cell`, crosses for the rest. */
export type Deduction =
  | { kind: 'last-cell' | 'attack'; units: Units; cells: Cell[] }
  | { kind: 'confined' | 'group'; units: Units; within: Units; cells: Cell[] };

/** Proof that there is no way on: the open cells of `units` lie `within` fewer units, perhaps none. */
export interface DeadEnd {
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
