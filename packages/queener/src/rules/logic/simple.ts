import type { Cell } from '../board.ts';
import { hasOneBit, lowestBit } from './bits.ts';
import type { Finding } from './finding.ts';
import type { Position } from './position.ts';
import { COLUMN, FAMILIES, REGION, ROW, type Family } from './units.ts';

/** A unit with no open cell, or else one with a single open cell, where its queen must go. */
export function findLastCell(position: Position): Finding | null {
  let found: Finding | null = null;
  for (const family of FAMILIES) {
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
export function findConfined(position: Position): Finding | null {
  return (
    confinedTo(position, REGION, ROW) ??
    confinedTo(position, REGION, COLUMN) ??
    confinedTo(position, ROW, REGION) ??
    confinedTo(position, COLUMN, REGION)
  );
}

function attackedByAll(position: Position, candidates: readonly Cell[]): Cell[] {
  const cells: Cell[] = [];
  for (let rows = position.waiting[ROW]; rows; rows &= rows - 1) {
    const row = lowestBit(rows);
    let columns = position.reach(ROW, row, COLUMN);
    // Candidates are taken from both ends, as those far apart have the fewest victims in common.
    for (let first = 0, last = candidates.length - 1; columns && first <= last; first++, last--) {
      columns &=
        position.attackedInRow(candidates[first], row) & position.attackedInRow(candidates[last], row);
    }
    for (; columns; columns &= columns - 1) cells.push(row * position.size + lowestBit(columns));
  }
  return cells;
}

/** Cells that a unit's queen rules out wherever in the unit she goes. */
export function findAttack(position: Position): Finding | null {
  for (const family of FAMILIES) {
    for (let rest = position.waiting[family] & position.changed[family]; rest; rest &= rest - 1) {
      const units = { family, mask: rest & -rest };
      const cells = attackedByAll(position, position.openCells(units));
      if (cells.length > 0) return { kind: 'attack', units, cells };
      position.changed[family] &= ~units.mask;
    }
  }
  return null;
}
