// What every way of fitting a unit's queens into its shape has in common.
import type { Cell } from '../board.ts';
import { NOWHERE } from './blocks.ts';
import type { Finding } from './findings.ts';
import type { Position } from './position.ts';
import { COLUMN, FAMILIES, lowestBit, ROW, type Units } from './units.ts';

/** A person cannot try every way in a larger shape, and it seldom proves anything. */
const MOST_CELLS_A_QUEEN = 4;

export function tryShape(position: Position, units: Units): Finding | null {
  const { size } = position;
  const need = position.needOf(units);
  const shape = position.openCells(units);
  if (shape.length > MOST_CELLS_A_QUEEN * need + 1) return null;
  /** By row, the open cells that no way so far has left any hope. */
  const doomed = Array.from({ length: size }, (_, row) => position.reach(ROW, row, COLUMN));
  /** A bit for each cell of the shape that has a queen in every way so far. */
  let always = -1;
  let isOpenEnded = false;

  function fit(from: Position, first: number, chosen: number, left: number): void {
    for (let at = first; at <= shape.length - left && !isOpenEnded; at++) {
      if (!from.isOpen(shape[at])) continue;
      if (left > 1) {
        const next = from.copy();
        next.place(shape[at]);
        fit(next, at + 1, chosen | (1 << at), left - 1);
        continue;
      }
      let any = (always &= chosen | (1 << at));
      for (let rest = chosen; rest; rest &= rest - 1) {
        const queen = shape[lowestBit(rest)];
        doomed[(queen / size) | 0] &= ~(1 << (queen % size));
      }
      for (let row = 0; row < size; row++) {
        if (doomed[row])
          any |= doomed[row] &= ~from.reach(ROW, row, COLUMN) | from.attackedInRow(shape[at], row);
      }
      isOpenEnded = any === 0;
    }
  }

  fit(position, 0, 0, need);
  if (isOpenEnded) return null;
  if (always === -1) return { kind: 'dead-end', units, within: NOWHERE, need };
  if (always) return { kind: 'shape', units, need, so: 'queen', cells: [shape[lowestBit(always)]] };
  const cells: Cell[] = [];
  for (const [row, columns] of doomed.entries())
    for (let rest = columns; rest; rest &= rest - 1) cells.push(row * size + lowestBit(rest));
  return { kind: need === 1 ? 'attack' : 'shape', units, need, cells };
}

export function findShape(position: Position): Finding | null {
  for (const family of FAMILIES) {
    for (let rest = position.waiting[family] & position.changed[family]; rest; rest &= rest - 1) {
      const found = tryShape(position, { family, mask: rest & -rest });
      if (found) return found;
      position.changed[family] &= ~(rest & -rest);
    }
  }
  return null;
}
