import { plural } from '@parlour/play';
import type { Board } from '../board.ts';
import { queenCells } from '../geometry.ts';
import { contradictionsIn } from '../logic/contradiction.ts';
import { nextFinding } from '../logic/deduce.ts';
import { Position } from '../logic/position.ts';
import { findSolutions } from '../solver/search.ts';
import { solutionWith } from '../solver/solve.ts';
import { advice, type Advice, type Marks } from './advice.ts';
import { explainContradiction, explainFinding, openCellsAttackedBy } from './explain.ts';
import { findMistake } from './mistakes.ts';
import { cellName } from './wording.ts';

/** With nothing to deduce, says so and offers a queen. Where solutions differ, she settles which it is. */
function offerQueen(position: Position): Advice {
  const [first, second] = findSolutions(position, 2).map(queenCells);
  const [place] = first.filter((cell) => position.isOpen(cell) && !second?.includes(cell));
  const name = cellName(position.board, place);
  if (!second) {
    const sentence = `The coach sees no short deduction here, but can reveal that a queen goes on ${name}.`;
    return advice('reveal', { sentence, place });
  }
  const sentence = `More than one solution is left, so this is a choice, not a deduction: one has a queen on ${name}.`;
  const evidence = [...first, ...second].filter((cell) => first.includes(cell) !== second.includes(cell));
  return advice('choice', { sentence, evidence, place });
}

/** The easiest next step from the player's marks. Throws an `InputError` where `solve` does. */
export function advise(board: Board, marks: Marks): Advice {
  const solution = solutionWith(board, []);
  if (!solution) return advice('unsolvable', { sentence: 'This board has no solution.' });
  const mistake = findMistake(board, marks, solution);
  if (mistake) return mistake;
  if (marks.queens.length === board.size) return advice('solved', { sentence: 'Every queen is in place.' });

  const position = Position.of(board);
  for (const cell of marks.crosses) position.cross(cell);
  for (const queen of marks.queens) {
    const cross = openCellsAttackedBy(position, queen);
    if (cross.length > 0) {
      const sentence = `The queen on ${cellName(board, queen)} rules out ${plural(cross.length, 'more cell')}: no other queen can share her row, column or region, or touch her.`;
      return advice('queen', { sentence, evidence: [queen], cross });
    }
    position.place(queen);
  }

  const finding = nextFinding(position);
  if (finding && finding.kind !== 'dead-end') return advice(finding.kind, explainFinding(position, finding));
  const [shortest] = [...contradictionsIn(position)].sort((a, b) => a.chain.length - b.chain.length);
  return shortest ? explainContradiction(position, shortest) : offerQueen(position);
}
