import type { Board, Cell } from '../board.ts';
import type { Difficulty } from '../difficulty.ts';
import { isRefutable } from '../logic/contradiction.ts';
import { applyDeduction, nextFinding } from '../logic/deduce.ts';
import { Position } from '../logic/position.ts';

/**
 * Decides whether a board that can be solved at some difficulty still can with one more cell. It can
 * if deduction rules that cell out, since what is left is then no more than the board as it was.
 */
export class Prover {
  /** Cells that were let in on the strength of a contradiction. Only these are ever supposed. */
  private readonly traps: Cell[] = [];

  constructor(
    private readonly difficulty: Difficulty,
    private readonly maxTraps: number,
  ) {}

  rulesOut(board: Board, cell: Cell): boolean {
    const position = Position.of(board);
    while (position.isOpen(cell)) {
      const finding = nextFinding(position, this.difficulty);
      if (finding && finding.kind !== 'dead-end') {
        applyDeduction(position, finding);
        continue;
      }
      const trap = this.traps.find((other) => position.isOpen(other) && isRefutable(position, other));
      if (trap === undefined) return this.setTrap(position, cell);
      position.cross(trap);
    }
    return true;
  }

  private setTrap(position: Position, cell: Cell): boolean {
    if (this.traps.length >= this.maxTraps || !isRefutable(position, cell)) return false;
    this.traps.push(cell);
    return true;
  }
}
