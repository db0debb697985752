import type { Difficulty } from '../difficulty.ts';
import type { DeadEnd, Deduction, Finding } from './finding.ts';
import { findGroup } from './groups.ts';
import type { Position } from './position.ts';
import { findAttack, findConfined, findLastCell } from './simple.ts';

/** The easiest thing that follows directly, by steps no harder than `limit`. Contradictions are not tried. */
export function nextFinding(position: Position, limit: Difficulty = 'hard'): Finding | null {
  const easy = findLastCell(position) ?? findConfined(position);
  if (easy || limit === 'easy') return easy;
  const medium = findAttack(position);
  return medium || limit === 'medium' ? medium : findGroup(position);
}

export function applyDeduction(position: Position, { kind, cells }: Deduction): void {
  if (kind === 'last-cell') position.place(cells[0]);
  else for (const cell of cells) position.cross(cell);
}

/** Applies direct deductions until none is left, and returns the dead end if it meets one. */
export function settle(position: Position, limit: Difficulty = 'hard'): DeadEnd | null {
  for (let found = nextFinding(position, limit); found; found = nextFinding(position, limit)) {
    if (found.kind === 'dead-end') return found;
    applyDeduction(position, found);
  }
  return null;
}
