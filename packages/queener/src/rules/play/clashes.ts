import type { Board, Cell } from '../board.ts';
import { cellsWhere, clashBetween, unitOf, type Clash, type Unit } from '../geometry.ts';

/** Two queens that break a rule. */
export interface Quarrel {
  rule: Clash;
  queens: [Cell, Cell];
}

export function quarrelsAmong(board: Board, queens: readonly Cell[]): Quarrel[] {
  return queens.flatMap((first, at) =>
    queens.slice(at + 1).flatMap((second): Quarrel[] => {
      const rule = clashBetween(board, first, second, queens);
      return rule ? [{ rule, queens: [first, second] }] : [];
    }),
  );
}

export const isAttacked = (board: Board, queens: readonly Cell[], cell: Cell): boolean =>
  queens.some((queen) => clashBetween(board, cell, queen, queens));

export const cellsSharing = (board: Board, unit: Unit, cell: Cell): Cell[] =>
  cellsWhere(board, (other) => unitOf(board, unit, other) === unitOf(board, unit, cell));

/** How many more queens a row, column or region takes: fewer than none if it has too many. */
export const needOf = (board: Board, unit: Unit, number: number, queens: readonly Cell[]): number =>
  (board.stars ?? 1) - queens.filter((queen) => unitOf(board, unit, queen) === number).length;

/** The ground fought over: a whole row, column or region, or two cells that touch. */
export const groundOf = (board: Board, { rule, queens }: Quarrel): Cell[] =>
  rule === 'touch' ? queens : cellsSharing(board, rule, queens[0]);
