import type { Difficulty } from '../offered.ts';
import { findAttack } from './attack.ts';
import { findBand, findCount } from './bands.ts';
import { findBlocks, findSqueeze } from './blocks.ts';
import {
  findConfined,
  findLastCell,
  placesQueen,
  type DeadEnd,
  type Deduction,
  type Finding,
} from './findings.ts';
import { findGroup } from './groups.ts';
import type { Position } from './position.ts';
import { findShape } from './shapes.ts';
import { FAMILIES, type Family } from './units.ts';

/** Where units hold several queens, the same steps are taken by counting. */
function nextWithStars(position: Position, limit: Difficulty): Finding | null {
  const easy = findBlocks(position) ?? findBand(position, 1);
  if (easy || limit === 'easy') return easy;
  const medium = findShape(position) ?? findBand(position);
  return medium || limit === 'medium' ? medium : (findSqueeze(position) ?? findCount(position));
}

/**
 * The easiest thing that follows directly from the open cells of units in `families`, by a step no
 * harder than `limit`. Contradictions are not tried.
 */
export function nextFinding(
  position: Position,
  limit: Difficulty = 'hard',
  families: readonly Family[] = FAMILIES,
): Finding | null {
  if ((position.board.stars ?? 1) > 1) return nextWithStars(position, limit);
  const easy = findLastCell(position, families) ?? findConfined(position, families);
  if (easy || limit === 'easy') return easy;
  const medium = findAttack(position, families);
  return medium || limit === 'medium' ? medium : findGroup(position, families);
}

export function applyDeduction(position: Position, deduction: Deduction): void {
  if (placesQueen(deduction)) position.place(deduction.cells[0]);
  else for (const cell of deduction.cells) position.cross(cell);
}

/** Applies direct deductions until none is left, and returns the dead end if it meets one. */
export function settle(
  position: Position,
  limit: Difficulty = 'hard',
  families: readonly Family[] = FAMILIES,
): DeadEnd | null {
  for (
    let found = nextFinding(position, limit, families);
    found;
    found = nextFinding(position, limit, families)
  ) {
    if (found.kind === 'dead-end') return found;
    applyDeduction(position, found);
  }
  return null;
}
