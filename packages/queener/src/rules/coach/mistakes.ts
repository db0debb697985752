import type { Board, Cell, Solution } from '../board.ts';
import { clashBetween, queenCells } from '../geometry.ts';
import { solutionWith } from '../solver/solve.ts';
import { advice, type Advice, type Marks } from './advice.ts';

function wrongQueen(board: Board, cell: Cell, queens: readonly Cell[]): Advice {
  for (const other of queens) {
    const rule = clashBetween(board, cell, other);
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
    if (!other) return wrongMark('wrong-cross', cell);
    fitting = queenCells(other);
  }
  return null;
}
