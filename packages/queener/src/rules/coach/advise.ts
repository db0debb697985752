import type { Board } from '../board.ts';
import { queenCells } from '../geometry.ts';
import { contradictionsIn } from '../logic/contradiction.ts';
import { nextFinding } from '../logic/deduce.ts';
import { Position } from '../logic/position.ts';
import { findSolutions, solutionWith } from '../solver/solve.ts';
import { advice, type Advice, type Marks } from './advice.ts';
import { explainContradiction, explainFinding, openCellsAttackedBy } from './explain.ts';
import { findMistake } from './mistakes.ts';

/** With nothing to deduce, says so and offers a queen. Where solutions differ, she settles which it is. */
function offerQueen(position: Position): Advice {
  const [first, second] = findSolutions(position, 2).map(queenCells);
  const [place] = first.filter((cell) => position.isOpen(cell) && !second?.includes(cell));
  if (!second) return advice('reveal', { reason: { kind: 'reveal', cell: place }, place });
  const evidence = [...first, ...second].filter((cell) => first.includes(cell) !== second.includes(cell));
  return advice('choice', { reason: { kind: 'choice', cell: place }, evidence, place });
}

/** The easiest next step from the player's marks. Throws an `InputError` where `solve` does. */
export function advise(board: Board, marks: Marks): Advice {
  const solution = solutionWith(board, []);
  if (!solution) return advice('unsolvable', { reason: { kind: 'unsolvable' } });
  const mistake = findMistake(board, marks, solution);
  if (mistake) return mistake;
  if (marks.queens.length === board.size) return advice('solved', { reason: { kind: 'solved' } });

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
