import type { Board, Cell } from '../board.ts';
import { cellsWhere, clashBetween } from '../geometry.ts';
import { refute } from '../logic/contradiction.ts';
import { Position } from '../logic/position.ts';
import { bitsOf, FAMILIES, liesIn } from '../logic/units.ts';
import { groundOf } from '../play/clashes.ts';
import { advice, type Advice } from './advice.ts';
import { explainContradiction } from './advise.ts';

/**
 * Why a queen that is known to be wrong cannot stand beside these: the rule that she breaks, or the dead end that
 * she forces. Where no short argument reaches one, it is the place that she leaves the least choice.
 */
export function blame(board: Board, queens: readonly Cell[], cell: Cell): Advice {
  for (const other of queens) {
    const rule = clashBetween(board, cell, other, queens);
    if (!rule) continue;
    const evidence = groundOf(board, { rule, queens: [cell, other] });
    return advice('mistake', { reason: { kind: 'clash', cell, other, rule }, evidence, remove: cell });
  }

  const position = Position.of(board);
  for (const queen of queens) position.place(queen);
  const found = refute(position, cell);
  if (found) {
    const argued = explainContradiction(position, found);
    const { units, within } = found.deadEnd;
    // She shuts every cell of it at a stroke, which needs only showing.
    const isPlain = found.chain.length === 0 && within.mask === 0 && !board.stars;
    if (!isPlain) return { ...argued, cross: [], remove: cell };
    return { ...argued, cross: position.openCells(units), remove: cell, steps: [] };
  }

  position.place(cell);
  const [units] = FAMILIES.flatMap((family) =>
    bitsOf(position.waiting[family]).map((unit) => ({ family, mask: 1 << unit })),
  ).sort((a, b) => position.openCells(a).length - position.openCells(b).length);
  const evidence = cellsWhere(board, (each) => liesIn(board, units, each) && position.isOpen(each));
  return advice('mistake', { reason: { kind: 'cornered', cell, units }, evidence, remove: cell });
}
