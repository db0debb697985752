import type { Cell } from '../board.ts';
import { clashBetween } from '../geometry.ts';
import { countOut, NOWHERE } from './blocks.ts';
import type { Deduction, Finding } from './findings.ts';
import type { Position } from './position.ts';
import { tryShape } from './shapes.ts';
import { bitsOf, countBits, FAMILIES, hasOneBit, REGION, ROW, type Units } from './units.ts';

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

/** One more than any drill needs. Every way of laying more would take seconds to list. */
const MOST_BLOCKS = 4;

/** Lines with none between them that still needs a queen. */
function isBand({ waiting }: Position, { family, mask }: Units): boolean {
  const span = 2 ** (32 - Math.clz32(mask)) - (mask & -mask);
  return family !== REGION && (waiting[family] & span) === mask;
}

function deductionsWithStars(position: Position, kind: Deduction['kind']): Deduction[] {
  const all = [...unitsOf(position)];
  const singles = all.filter(({ mask }) => hasOneBit(mask));
  const found: (Finding | null)[] = [];
  function count(units: Units, within: Units): void {
    if (position.needOf(units) - position.needOf(within) <= MOST_BLOCKS)
      countOut(position, units, within, (one) => found.push(one));
  }
  if (kind === 'shape') found.push(...singles.map((units) => tryShape(position, units)));
  else if (kind === 'blocks') for (const units of singles) count(units, NOWHERE);
  else {
    const bands = all.filter((units) => isBand(position, units));
    for (const regions of all.filter(({ family }) => family === REGION)) {
      for (const band of bands) {
        count(regions, band);
        count(band, regions);
      }
    }
  }
  return found.flatMap((one): Deduction[] => {
    if (!one || one.kind === 'dead-end') return [];
    if (!('blocks' in one) || one.so !== 'queen') return [one];
    return one.blocks.filter(({ length }) => length === 1).map((cells) => ({ ...one, cells }));
  });
}

/** All the direct deductions of a kind, where the coach finds only the first. It tries every set of units: for small boards. */
export function everyDeduction(position: Position, kind: Deduction['kind']): Deduction[] {
  const all = position.board.stars
    ? deductionsWithStars(position, kind)
    : [...unitsOf(position)]
        .flatMap((units) => [...deductionsFrom(position, units)])
        .filter((found) => found.kind === kind);
  return all
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => countBits(a.units.mask) - countBits(b.units.mask));
}
