import type { Random } from '@parlour/play';
import { EMPTY, formatBoard, gemsOf, type Board, type Cell, type Kind } from '../board.ts';
import { cascade, matchedGems } from '../cascade.ts';
import { obstacleTo, swapped, type Swap } from '../moves.ts';

/** A board one swap earlier, and that swap. */
interface Earlier {
  board: Board;
  swap: Swap;
}

/** Pushes gems of one kind in at `cells`, lifting those above. Undefined if any would float or not fit. */
export function pushIn(board: Board, cells: readonly Cell[], kind: Kind): Board | undefined {
  const rows = board.map((slots) => [...slots]);
  for (const [row, column] of cells.toSorted((a, b) => b[0] - a[0])) {
    if (rows[row]?.[column] === undefined || rows[0][column] !== EMPTY) return undefined;
    if (rows[row + 1]?.[column] === EMPTY) return undefined;
    for (let above = 0; above < row; above++) rows[above][column] = rows[above + 1][column];
    rows[row][column] = kind;
  }
  return rows;
}

/** Whether playing out the lines on `board` leaves exactly `target`. */
export function settlesTo(board: Board, target: Board): boolean {
  const last = cascade(board, matchedGems(board)).at(-1);
  return last !== undefined && formatBoard(last.board) === formatBoard(target);
}

const STEPS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

/** Swaps one of the gems at `cells` with a neighbour, so that no line is left standing. */
export function unswap(board: Board, cells: readonly Cell[], random: Random): Earlier | undefined {
  const swaps = cells.flatMap(([row, column]) =>
    STEPS.map(([down, right]): Swap => [row, column, row + down, column + right]),
  );
  for (const swap of random.shuffled(swaps)) {
    if (obstacleTo(board, swap)) continue;
    const earlier = swapped(board, swap);
    if (matchedGems(earlier).length === 0) return { board: earlier, swap };
  }
  return undefined;
}

/** Undoes a set-up swap: moves a gem so that the swap to come would match nothing until it is back. */
export function unprepare({ board, swap }: Earlier, random: Random): Earlier | undefined {
  const near = gemsOf(board)
    .map(({ cell }) => cell)
    .filter(([row, column]) => Math.abs(row - swap[0]) + Math.abs(column - swap[1]) <= 2);
  for (const cell of random.shuffled(near)) {
    const earlier = unswap(board, [cell], random);
    if (earlier && matchedGems(swapped(earlier.board, swap)).length === 0) return earlier;
  }
  return undefined;
}
