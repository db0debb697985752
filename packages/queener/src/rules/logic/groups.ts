import { MAX_SIZE } from '../board.ts';
import type { Finding } from './findings.ts';
import type { Position } from './position.ts';
import { COLUMN, countBits, lowestBit, REGION, ROW, type Family } from './units.ts';

/*
 * k units whose open cells lie within k units of another family take all of those units' queens.
 * Trying every subset would cost 2^n. Instead, pair each unit with a partner in the other family
 * (a bipartite matching). The smallest such group around a unit is then its closure under "reaches
 * the partner of", and where no pairing exists, the failed attempt names k units within k - 1.
 */

const PAIRS: readonly (readonly [Family, Family])[] = [
  [REGION, ROW],
  [REGION, COLUMN],
  [ROW, COLUMN],
];

// Scratch space, since this runs thousands of times for each generated board.
const reach = new Int32Array(MAX_SIZE);
const ownerOf = new Int32Array(MAX_SIZE);
let taken = 0;
let visited = 0;

/** Finds `unit` a partner, moving earlier units to other partners where that helps. */
function pairUp(unit: number): boolean {
  const free = reach[unit] & ~taken;
  if (free) {
    taken |= free & -free;
    ownerOf[lowestBit(free)] = unit;
    return true;
  }
  for (let rest = reach[unit] & ~visited; rest; rest = reach[unit] & ~visited) {
    const partner = lowestBit(rest);
    visited |= 1 << partner;
    if (pairUp(ownerOf[partner])) {
      ownerOf[partner] = unit;
      return true;
    }
  }
  return false;
}

function ownersOf(partners: number): number {
  let owners = 0;
  for (let rest = partners; rest; rest &= rest - 1) owners |= 1 << ownerOf[lowestBit(rest)];
  return owners;
}

/** The partners in the smallest group that includes this one. */
function closureOf(partner: number, all: number): number {
  let closure = 1 << partner;
  for (let done = 0; done !== closure && closure !== all;) {
    const next = lowestBit(closure & ~done);
    done |= 1 << next;
    closure |= reach[ownerOf[next]];
  }
  return closure;
}

/** The smallest useful group of `family` within `other` that has fewer than `limit` units, or a dead end. */
function smallestGroup(position: Position, family: Family, other: Family, limit: number): Finding | null {
  taken = 0;
  for (let rest = position.waiting[family]; rest; rest &= rest - 1) {
    const unit = lowestBit(rest);
    reach[unit] = position.reach(family, unit, other);
    visited = 0;
    if (pairUp(unit)) continue;
    const units = { family, mask: ownersOf(visited) | (1 << unit) };
    return { kind: 'dead-end', units, within: { family: other, mask: visited } };
  }
  let best = 0;
  let fewest = limit;
  for (let rest = taken; rest; rest &= rest - 1) {
    const partner = lowestBit(rest);
    const closure = closureOf(partner, taken);
    if (closure === taken || countBits(closure) >= fewest) continue;
    if ((position.reach(other, partner, family) & ~ownersOf(closure)) === 0) continue;
    best = closure;
    fewest = countBits(closure);
  }
  if (best === 0) return null;
  const units = { family, mask: ownersOf(best) };
  const within = { family: other, mask: best };
  return { kind: 'group', units, within, cells: position.openCells(within, units) };
}

/** The smallest group on the board that rules anything out. */
export function findGroup(position: Position, families: readonly Family[]): Finding | null {
  let best: Finding | null = null;
  for (const [family, other] of PAIRS) {
    const forward = families.includes(family) && smallestGroup(position, family, other, MAX_SIZE);
    if (!forward) continue;
    if (forward.kind === 'dead-end') return forward;
    // The units that a group leaves over form a group the other way round, which may be smaller.
    const reverse =
      families.includes(other) && smallestGroup(position, other, family, countBits(forward.units.mask));
    const found = reverse || forward;
    if (!best || countBits(found.units.mask) < countBits(best.units.mask)) best = found;
  }
  return best;
}
