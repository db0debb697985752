import { queenCount, type Board, type Cell, type Solution } from '../board.ts';
import { cellsWhere, clashBetween, queenCells } from '../geometry.ts';
import { contradictionsIn, type Contradiction } from '../logic/contradiction.ts';
import { nextFinding } from '../logic/deduce.ts';
import { placesQueen, type Finding } from '../logic/findings.ts';
import { Position } from '../logic/position.ts';
import { liesIn } from '../logic/units.ts';
import { findSolutions, solutionWith } from '../solver/solve.ts';
import { advice, type Advice, type Marks, type Step } from './advice.ts';

export function explainFinding(position: Position, finding: Finding): Step {
  const { board } = position;
  const wholeUnits = cellsWhere(board, (cell) => liesIn(board, finding.units, cell));
  const open = position.openCells(finding.units);
  if (finding.kind === 'dead-end')
    return { reason: finding, evidence: open.length > 0 ? open : wholeUnits, cross: [], place: null };
  if (!placesQueen(finding)) return { reason: finding, evidence: open, cross: finding.cells, place: null };
  const evidence = finding.kind === 'last-cell' ? wholeUnits : open;
  return { reason: finding, evidence, cross: [], place: finding.cells[0] };
}

function openCellsAttackedBy(position: Position, queen: Cell): Cell[] {
  const after = position.copy();
  after.place(queen);
  return cellsWhere(position.board, (cell) => cell !== queen && position.isOpen(cell) && !after.isOpen(cell));
}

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

function wrongQueen(board: Board, cell: Cell, queens: readonly Cell[]): Advice {
  for (const other of queens) {
    const rule = clashBetween(board, cell, other, queens);
    if (!rule) continue;
    const reason = { kind: 'clash', cell, other, rule } as const;
    return advice('mistake', { reason, evidence: [cell, other], remove: cell });
  }
  return wrongMark(solutionWith(board, [cell]) ? 'misfit' : 'wrong-queen', cell);
}

const wrongMark = (kind: 'misfit' | 'wrong-queen' | 'wrong-cross', cell: Cell): Advice =>
  advice('mistake', { reason: { kind, cell }, evidence: [cell], remove: cell });

/**
 * The first mark that no solution shares with the marks before it, queens first. Judging marks
 * together keeps this fair on a board with several solutions. `anySolution` is where it starts looking.
 */
export function findMistake(board: Board, { queens, crosses }: Marks, anySolution: Solution): Advice | null {
  let fitting = queenCells(board, anySolution);
  for (const [at, queen] of queens.entries()) {
    if (fitting.includes(queen)) continue;
    const other = solutionWith(board, queens.slice(0, at + 1));
    if (!other) return wrongQueen(board, queen, queens);
    fitting = queenCells(board, other);
  }
  for (const [at, cell] of crosses.entries()) {
    if (!fitting.includes(cell)) continue;
    const other = solutionWith(board, queens, crosses.slice(0, at + 1));
    if (!other) return wrongMark('wrong-cross', cell);
    fitting = queenCells(board, other);
  }
  return null;
}

/** With nothing to deduce, says so and offers a queen. Where solutions differ, she settles which it is. */
function offerQueen(position: Position): Advice {
  const [first, second] = findSolutions(position, 2).map((solution) => queenCells(position.board, solution));
  const [place] = first.filter((cell) => position.isOpen(cell) && !second?.includes(cell));
  if (!second) return advice('reveal', { reason: { kind: 'reveal', cell: place }, place });
  const evidence = [...first, ...second].filter((cell) => first.includes(cell) !== second.includes(cell));
  return advice('choice', { reason: { kind: 'choice', cell: place }, evidence, place });
}

/** The easiest next step from the player's marks. Throws an `InputError` where `solve` does. */
export function advise(board: Board, marks: Marks, solution = solutionWith(board, [])): Advice {
  if (!solution) return advice('unsolvable', { reason: { kind: 'unsolvable' } });
  const mistake = findMistake(board, marks, solution);
  if (mistake) return mistake;
  if (marks.queens.length === queenCount(board)) return advice('solved', { reason: { kind: 'solved' } });

  const position = Position.of(board);
  for (const cell of marks.crosses) position.cross(cell);
  for (const queen of marks.queens) {
    const cross = openCellsAttackedBy(position, queen);
    if (cross.length > 0)
      return advice('queen', { reason: { kind: 'queen', cell: queen }, evidence: [queen], cross });
    position.place(queen);
  }

  const finding = nextFinding(position);
  if (finding && finding.kind !== 'dead-end') return advice(finding.kind, explainFinding(position, finding));
  const [shortest] = [...contradictionsIn(position)].sort((a, b) => a.chain.length - b.chain.length);
  return shortest ? explainContradiction(position, shortest) : offerQueen(position);
}
