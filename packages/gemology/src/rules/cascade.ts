import { EMPTY, gemsOf, LINE, withSlots, type Board, type Cell, type Gem, type Kind } from './board.ts';

interface Slide {
  kind: Kind;
  from: Cell;
  to: Cell;
}

/** One beat of a cascade: some gems vanish together, those above them slide, and `board` is what is left. */
export interface Wave {
  vanished: Gem[];
  slides: Slide[];
  board: Board;
}

/** How many like gems follow a cell without a break, going one way. */
function reach(board: Board, row: number, column: number, down: number, right: number): number {
  const next = row + down;
  const inside = next >= 0 && next < board.length && column + right >= 0;
  if (!inside || board[next][column + right] !== board[row][column]) return 0;
  return 1 + reach(board, next, column + right, down, right);
}

/** Every gem in a straight run of three or more, in reading order. */
export function matchedGems(board: Board): Gem[] {
  return gemsOf(board).filter(({ cell }) => {
    const across = reach(board, cell[0], cell[1], 0, -1) + reach(board, cell[0], cell[1], 0, 1);
    const upright = reach(board, cell[0], cell[1], -1, 0) + reach(board, cell[0], cell[1], 1, 0);
    return 1 + Math.max(across, upright) >= LINE;
  });
}

function slidesOf(board: Board): Slide[] {
  const floors = board[0].map(() => board.length);
  return gemsOf(board)
    .toReversed()
    .map(({ kind, cell }): Slide => ({ kind, from: cell, to: [--floors[cell[1]], cell[1]] }))
    .filter(({ from, to }) => from[0] !== to[0]);
}

/** Takes `vanished` off the board and lets the rest slide, then does so for each match until none is left. */
export function cascade(board: Board, vanished: Gem[]): Wave[] {
  if (vanished.length === 0) return [];
  const holed = withSlots(
    board,
    vanished.map(({ cell }) => [cell, EMPTY]),
  );
  const slides = slidesOf(holed);
  // Slides come lowest first, so none lands where a gem has yet to leave.
  const settled = withSlots(
    holed,
    slides.flatMap(({ kind, from, to }) => [[from, EMPTY] as const, [to, kind] as const]),
  );
  return [{ vanished, slides, board: settled }, ...cascade(settled, matchedGems(settled))];
}
