import type { Cell } from '../board.ts';
import type { Finding } from './findings.ts';
import type { Position } from './position.ts';
import { COLUMN, lowestBit, REGION, ROW, type Family } from './units.ts';

const spansThreeAtMost = (mask: number): boolean => mask <= 7 * (mask & -mask);

/** A region's open cells in one column, or a line's open cells in one region. */
const strandOf = (position: Position, family: Family, unit: number, part: number): number =>
  family === REGION ? position.overlap(COLUMN, part, unit) : position.overlap(family, unit, part);

/**
 * A quick test that spares most units the full one. Seen from outside, a queen covers one strand of a
 * unit and a band three cells wide, so a unit that is spread wider than that rules nothing out.
 */
function isCompact(position: Position, family: Family, unit: number): boolean {
  const parts = position.reach(family, unit, family === REGION ? COLUMN : REGION);
  let once = 0;
  let twice = 0;
  for (let rest = parts; rest; rest &= rest - 1) {
    const strand = strandOf(position, family, unit, lowestBit(rest));
    twice |= once & strand;
    once |= strand;
  }
  for (let rest = parts; rest; rest &= rest - 1) {
    if (spansThreeAtMost(twice | (once & ~strandOf(position, family, unit, lowestBit(rest))))) return true;
  }
  return false;
}

/** From further off, a cell could attack a whole region only down its one column, which is `findConfined`'s case. */
function rowsInRange(position: Position, family: Family, unit: number): number {
  if (family !== REGION) return position.waiting[ROW];
  const rows = position.reach(REGION, unit, ROW);
  return position.waiting[ROW] & (rows | (rows << 1) | (rows >> 1));
}

function attackedByAll(position: Position, family: Family, unit: number): Cell[] {
  const candidates = position.openCells({ family, mask: 1 << unit });
  const cells: Cell[] = [];
  for (let rows = rowsInRange(position, family, unit); rows; rows &= rows - 1) {
    const row = lowestBit(rows);
    let columns = position.reach(ROW, row, COLUMN);
    for (let at = 0; columns && at < candidates.length; at++)
      columns &= position.attackedInRow(candidates[at], row);
    for (; columns; columns &= columns - 1) cells.push(row * position.size + lowestBit(columns));
  }
  return cells;
}

/** Cells that a unit's queen rules out wherever in the unit she goes. */
export function findAttack(position: Position, families: readonly Family[]): Finding | null {
  for (const family of families) {
    for (let rest = position.waiting[family] & position.changed[family]; rest; rest &= rest - 1) {
      const unit = lowestBit(rest);
      const cells = isCompact(position, family, unit) ? attackedByAll(position, family, unit) : [];
      if (cells.length > 0) return { kind: 'attack', units: { family, mask: 1 << unit }, cells };
      position.changed[family] &= ~(1 << unit);
    }
  }
  return null;
}
