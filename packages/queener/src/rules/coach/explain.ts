import type { Cell } from '../board.ts';
import { cellsAttackedBy, cellsWhere } from '../geometry.ts';
import type { Contradiction } from '../logic/contradiction.ts';
import type { Finding } from '../logic/findings.ts';
import type { Position } from '../logic/position.ts';
import { liesIn } from '../logic/units.ts';
import { advice, type Advice, type Step } from './advice.ts';

export function explainFinding(position: Position, finding: Finding): Step {
  const { board } = position;

  const wholeUnits = cellsWhere(board, (cell) => liesIn(board, finding.units, cell));
  const open = position.openCells(finding.units);
  switch (finding.kind) {
    case 'last-cell':
      return { reason: finding, evidence: wholeUnits, cross: [], place: finding.cells[0] };
    case 'dead-end':
      return { reason: finding, evidence: open.length > 0 ? open : wholeUnits, cross: [], place: null };
    default:
      return { reason: finding, evidence: open, cross: finding.cells, place: null };
  }
}

export const openCellsAttackedBy = (position: Position, queen: Cell): Cell[] =>
  cellsAttackedBy(position.board, queen).filter((cell) => position.isOpen(cell));

export function explainContradiction(position: Position, { cell, chain, deadEnd }: Contradiction): Advice {
  const supposed = position.copy();
  const steps: Step[] = [];

  function play(step: Step): void {
    const cross = step.place === null ? step.cross : openCellsAttackedBy(supposed, step.place);
    steps.push({ ...step, cross });
    if (step.place === null) for (const crossed of cross) supposed.cross(crossed);
    else supposed.place(step.place);
  }

  play({ reason: { kind: 'suppose', cell }, evidence: [cell], cross: [], place: cell });
  for (const link of chain) play(explainFinding(supposed, link));
  play(explainFinding(supposed, deadEnd));

  const reason = { kind: 'contradiction', cell, units: deadEnd.units } as const;
  return advice('contradiction', {
    reason,
    evidence: steps[steps.length - 1].evidence,
    cross: [cell],
    steps,
  });
}
