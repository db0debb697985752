import type { Cell } from '../board.ts';
import { cellsAttackedBy } from '../geometry.ts';
import { applyDeduction, nextFinding, settle } from './deduce.ts';
import type { DeadEnd, Deduction, Finding } from './finding.ts';
import type { Position } from './position.ts';
import { ROW } from './units.ts';

/** A longer chain than this is more than a person can be asked to hold in mind. */
export const MAX_CHAIN = 8;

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

/** Whether a queen on this open cell leads to a dead end, by a chain of any length. */
export const isRefutable = (position: Position, cell: Cell): boolean =>
  settle(supposing(position, cell)) !== null;

/** Keeps only the links that the dead end rests on, directly or through other links. */
function trimmed(start: Position, chain: readonly Deduction[], deadEnd: DeadEnd): Deduction[] {
  const { board } = start;
  const closedBy = new Map<Cell, Deduction>();
  for (const link of chain) {
    const closed = link.kind === 'last-cell' ? cellsAttackedBy(board, link.cells[0]) : link.cells;
    for (const cell of closed) if (start.isOpen(cell) && !closedBy.has(cell)) closedBy.set(cell, link);
  }
  const needed = new Set<Finding>([deadEnd]);
  for (const finding of needed) {
    const before = finding.kind === 'dead-end' ? chain.length : chain.indexOf(finding);
    for (const cell of start.openCells(finding.units, 'within' in finding ? finding.within : undefined)) {
      const link = closedBy.get(cell);
      if (link && chain.indexOf(link) < before) needed.add(link);
    }
  }
  return chain.filter((link) => needed.has(link));
}

function refute(position: Position, cell: Cell): Contradiction | null {
  const supposed = supposing(position, cell);
  const chain: Deduction[] = [];
  for (let found = nextFinding(supposed); found; found = nextFinding(supposed)) {
    if (found.kind === 'dead-end') {
      return { cell, chain: trimmed(supposing(position, cell), chain, found), deadEnd: found };
    }
    chain.push(found);
    applyDeduction(supposed, found);
  }
  return null;
}

/** The shortest contradiction on the board, if it has a short one. */
export function findContradiction(position: Position): Contradiction | null {
  let best: Contradiction | null = null;
  for (const cell of position.openCells({ family: ROW, mask: position.waiting[ROW] })) {
    const found = refute(position, cell);
    if (!found || found.chain.length > (best ? best.chain.length - 1 : MAX_CHAIN)) continue;
    best = found;
    if (best.chain.length <= 1) break;
  }
  return best;
}
