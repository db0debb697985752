import type { Cell } from '../board.ts';
import type { Difficulty } from '../offered.ts';
import { applyDeduction, nextFinding } from './deduce.ts';
import { placesQueen, type DeadEnd, type Deduction, type Finding } from './findings.ts';
import type { Position } from './position.ts';
import { FAMILIES, liesIn, ROW, unitOf } from './units.ts';

/** The most links that the coach will show. It always takes the shortest chain, which seldom has over four. */
const MAX_CHAIN = 15;

/** With stars, a dead end that takes more steps than this to meet is not worth waiting for. */
const MAX_STEPS_WITH_STARS = 24;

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

/** Whether a queen placed earlier is part of a finding's count, or of a unit that it fills. With one star, none is. */
function countsOn(start: Position, finding: Finding, queen: Cell): boolean {
  const { board } = start;
  if (liesIn(board, finding.units, queen) || ('within' in finding && liesIn(board, finding.within, queen)))
    return true;
  if ('filled' in finding) return liesIn(board, finding.filled, queen);
  const isShape =
    finding.kind === 'shape' || finding.kind === 'attack' || (finding.kind === 'dead-end' && !finding.blocks);
  const near = isShape
    ? start.openCells(finding.units)
    : finding.kind !== 'dead-end' && placesQueen(finding)
      ? finding.cells
      : [];
  return near.some((cell) =>
    FAMILIES.some((family) => unitOf(board, family, cell) === unitOf(board, family, queen)),
  );
}

/** Keeps only the links that the dead end rests on, directly or through other links. */
function trimmed(start: Position, chain: readonly Deduction[], deadEnd: DeadEnd): Deduction[] {
  let last = start;
  const after = chain.map((link) => {
    applyDeduction((last = last.copy()), link);
    return last;
  });
  const needed = new Set<Finding>([deadEnd]);
  for (const finding of needed) {
    const earlier = finding.kind === 'dead-end' ? chain : chain.slice(0, chain.indexOf(finding));
    for (const cell of start.openCells(finding.units, 'within' in finding ? finding.within : undefined)) {
      const link = earlier.find((_, at) => !after[at].isOpen(cell));
      if (link) needed.add(link);
    }
    if (!start.board.stars) continue;
    for (const link of earlier)
      if (placesQueen(link) && countsOn(start, finding, link.cells[0])) needed.add(link);
  }
  return chain.filter((link) => needed.has(link));
}

/** Supposes a queen on an open cell and follows what she forces, to a dead end if one is near enough. */
export function refute(
  position: Position,
  cell: Cell,
  maxChain = MAX_CHAIN,
  limit?: Difficulty,
): Contradiction | null {
  const supposed = supposing(position, cell);
  const chain: Deduction[] = [];
  for (let found = nextFinding(supposed, limit); found; found = nextFinding(supposed, limit)) {
    if (found.kind === 'dead-end') {
      const needed = trimmed(supposing(position, cell), chain, found);
      return needed.length <= maxChain ? { cell, chain: needed, deadEnd: found } : null;
    }
    if (position.board.stars && chain.length === MAX_STEPS_WITH_STARS) return null;
    chain.push(found);
    applyDeduction(supposed, found);
  }
  return null;
}

/** Each short contradiction on the board, found as it is asked for. With stars, hard steps are left out of them if they can be. */
export function* contradictionsIn(position: Position): Generator<Contradiction, void> {
  for (const limit of position.board.stars ? (['medium', 'hard'] as const) : [undefined]) {
    let isFound = false;
    for (const cell of position.openCells({ family: ROW, mask: position.waiting[ROW] })) {
      const found = refute(position, cell, MAX_CHAIN, limit);
      isFound ||= found !== null;
      if (found) yield found;
    }
    if (isFound) return;
  }
}
