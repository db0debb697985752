import type { Cell } from '../board.ts';
import { clashBetween } from '../geometry.ts';
import type { Deduction } from './findings.ts';
import type { Position } from './position.ts';
import { bitsOf, countBits, FAMILIES, ROW, type Units } from './units.ts';

const openCellsOf = (position: Position): Cell[] =>
  position.openCells({ family: ROW, mask: position.waiting[ROW] });

/** Every choice of one or more units, of one family, that still need a queen. */
function* unitsOf(position: Position): Generator<Units> {
  for (const family of FAMILIES) {
    const all = position.waiting[family];
    for (let mask = all; mask; mask = (mask - 1) & all) yield { family, mask };
  }
}

function* deductionsFrom(position: Position, units: Units): Generator<Deduction> {
  const open = position.openCells(units);
  const count = countBits(units.mask);
  if (count === 1 && open.length === 1) yield { kind: 'last-cell', units, cells: open };
  if (count === 1) {
    const isDoomed = (cell: Cell): boolean =>
      open.every((queen) => clashBetween(position.board, queen, cell));
    yield { kind: 'attack', units, cells: openCellsOf(position).filter(isDoomed) };
  }
  for (const family of FAMILIES.filter((other) => other !== units.family)) {
    const mask = bitsOf(units.mask).reduce(
      (all, unit) => all | position.reach(units.family, unit, family),
      0,
    );
    if (countBits(mask) !== count) continue;
    const within = { family, mask };
    yield {
      kind: count === 1 ? 'confined' : 'group',
      units,
      within,
      cells: position.openCells(within, units),
    };
  }
}

/** All the direct deductions of a kind, where the coach finds only the first. It tries every set of units: for small boards. */
export function everyDeduction(position: Position, kind: Deduction['kind']): Deduction[] {
  return [...unitsOf(position)]
    .flatMap((units) => [...deductionsFrom(position, units)])
    .filter((found) => found.kind === kind && found.cells.length > 0)
    .sort((a, b) => countBits(a.units.mask) - countBits(b.units.mask));
}
