import type { Cell } from '../board.ts';
import { clashBetween } from '../geometry.ts';
import { applyDeduction, nextFinding } from './deduce.ts';
import type { DeadEnd, Deduction, Finding } from './findings.ts';
import type { Position } from './position.ts';
import { ROW } from './units.ts';

/** The most links that the coach will show. It always takes the shortest chain, which seldom has over four. */
const MAX_CHAIN = 15;

/** A queen on `cell` would force each link of `chain` in turn, and then the dead end. */
export interface Contradiction {
  cell: Cell;
  chain: Deduction[];
  deadEnd: DeadEnd;
}

function supposing(position: Position, cell: Cell): Position {
  const supposed = position.copy();
  supposed.place(cell);
  return supposed;
}

/** Keeps only the links that the dead end rests on, directly or through other links. */
function trimmed(start: Position, chain: readonly Deduction[], deadEnd: DeadEnd): Deduction[] {
  const closes = ({ kind, cells }: Deduction, cell: Cell): boolean =>
    kind === 'last-cell' ? clashBetween(start.board, cells[0], cell) !== null : cells.includes(cell);
  const needed = new Set<Finding>([deadEnd]);
  for (const finding of needed) {
    const earlier = finding.kind === 'dead-end' ? chain : chain.slice(0, chain.indexOf(finding));
    for (const cell of start.openCells(finding.units, 'within' in finding ? finding.within : undefined)) {
      const link = earlier.find((other) => closes(other, cell));
      if (link) needed.add(link);
    }
  }
  return chain.filter((link) => needed.has(link));
}

/** Supposes a queen on an open cell and follows what she forces, to a dead end if one is near enough. */
export function refute(position: Position, cell: Cell, maxChain = MAX_CHAIN): Contradiction | null {
  const supposed = supposing(position, cell);
  const chain: Deduction[] = [];
  for (let found = nextFinding(supposed); found; found = nextFinding(supposed)) {
    if (found.kind === 'dead-end') {
      const needed = trimmed(supposing(position, cell), chain, found);
      return needed.length <= maxChain ? { cell, chain: needed, deadEnd: found } : null;
    }
    chain.push(found);
    applyDeduction(supposed, found);
  }
  return null;
}

/** Each short contradiction on the board, found as it is asked for. */
export function* contradictionsIn(position: Position): Generator<Contradiction, void> {
  for (const cell of position.openCells({ family: ROW, mask: position.waiting[ROW] })) {
    const found = refute(position, cell);
    if (found) yield found;
  }
}
