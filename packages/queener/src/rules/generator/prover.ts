import type { Board, Cell } from '../board.ts';
import { applyDeduction, nextFinding } from '../logic/deduce.ts';
import { Position } from '../logic/position.ts';
import { REGION, type Family } from '../logic/units.ts';
import type { Difficulty } from '../offered.ts';
import type { Plot } from './plot.ts';

/*
 * A board that can be solved at some difficulty still can with more cells, if deduction rules those
 * newcomers out: what is left is then no more than the board as it was.
 */

/** A proof that reasoned from a row or column would lean on its unfilled cells, which then fit nowhere. */
const REGIONS_ONLY: readonly Family[] = [REGION];

function step(position: Position, limit: Difficulty): boolean {
  const finding = nextFinding(position, limit, REGIONS_ONLY);
  if (!finding || finding.kind === 'dead-end') return false;
  applyDeduction(position, finding);
  return true;
}

export function rulesOutAll(board: Board, newcomers: readonly Cell[], limit: Difficulty): boolean {
  const position = Position.of(board);
  for (const cell of newcomers) while (position.isOpen(cell)) if (!step(position, limit)) return false;
  return true;
}

interface Sifted {
  /** The newcomers that must leave for the rest to be ruled out. */
  withdrawn: Cell[];
  /** Those of them whose leaving got deduction moving again. The others may fit on another try. */
  blamed: Cell[];
}

/** Judges many newcomers in one pass, withdrawing them one by one whenever deduction stalls. */
export function sift(plot: Plot, newcomers: readonly Cell[], limit: Difficulty): Sifted {
  const position = Position.of(plot);
  const withdrawn: Cell[] = [];
  const blamed: Cell[] = [];
  let stalled = false;
  for (const cell of newcomers) {
    while (position.isOpen(cell) && step(position, limit)) stalled = false;
    if (!position.isOpen(cell)) continue;
    for (const own of plot.orbit(cell)) position.cross(own);
    withdrawn.push(cell);
    if (stalled) blamed.pop();
    blamed.push(cell);
    stalled = true;
  }
  return { withdrawn, blamed };
}
