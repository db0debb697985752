import type { Board, Cell, Solution } from '../board.ts';
import { clashBetween, queenCells, type Clash } from '../geometry.ts';
import { solutionWith } from '../solver/solve.ts';
import { advice, type Advice, type Marks } from './advice.ts';
import { cellName } from './wording.ts';

const CLASH_WORDS: Record<Clash, string> = {
  row: 'shares a row with',
  column: 'shares a column with',
  region: 'shares a region with',
  touch: 'touches',
};

function wrongQueen(board: Board, queen: Cell, queens: readonly Cell[]): Advice {
  const subject = `The queen on ${cellName(board, queen)}`;
  for (const other of queens) {
    const clash = clashBetween(board, queen, other);
    if (!clash) continue;
    const sentence = `${subject} ${CLASH_WORDS[clash]} the one on ${cellName(board, other)}, so take her back.`;
    return advice('mistake', { sentence, evidence: [queen, other], remove: queen });
  }
  const fault = solutionWith(board, [queen])
    ? 'fits no solution with your other queens'
    : 'is in no solution';
  return advice('mistake', {
    sentence: `${subject} ${fault}, so take her back.`,
    evidence: [queen],
    remove: queen,
  });
}

function wrongCross(board: Board, cell: Cell): Advice {
  const sentence = `The X on ${cellName(board, cell)} covers a cell that you will need, so clear it.`;
  return advice('mistake', { sentence, evidence: [cell], remove: cell });
}

/**
 * The first mark that no solution shares with the marks before it, queens first. Judging marks
 * together keeps this fair on a board with several solutions. `anySolution` is where it starts looking.
 */
export function findMistake(board: Board, { queens, crosses }: Marks, anySolution: Solution): Advice | null {
  let fitting = queenCells(anySolution);
  for (const [at, queen] of queens.entries()) {
    if (fitting.includes(queen)) continue;
    const other = solutionWith(board, queens.slice(0, at + 1));
    if (!other) return wrongQueen(board, queen, queens);
    fitting = queenCells(other);
  }
  for (const [at, cell] of crosses.entries()) {
    if (!fitting.includes(cell)) continue;
    const other = solutionWith(board, queens, crosses.slice(0, at + 1));
    if (!other) return wrongCross(board, cell);
    fitting = queenCells(other);
  }
  return null;
}
