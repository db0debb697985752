import { EMPTY, gemsOf, LINE, withSlots } from './board.ts';
/** How many like gems follow a cell without a break, going one way. */
function reach(board, row, column, down, right) {
  const next = row + down;
  const inside = next >= 0 && next < board.length && column + right >= 0;
  if (!inside || board[next][column + right] !== board[row][column]) return 0;
  return 1 + reach(board, next, column + right, down, right);
}
/** Every gem in a straight run of three or more, in reading order. */
export function matchedGems(board) {
  return gemsOf(board).filter(({ cell }) => {
    const across = reach(board, cell[0], cell[1], 0, -1) + reach(board, cell[0], cell[1], 0, 1);
    const upright = reach(board, cell[0], cell[1], -1, 0) + reach(board, cell[0], cell[1], 1, 0);
    return 1 + Math.max(across, upright) >= LINE;
  });
}
function slidesOf(board) {
  const floors = board[0].map(() => board.length);
  return gemsOf(board)
    .toReversed()
    .map(({ kind, cell }) => ({ kind, from: cell, to: [--floors[cell[1]], cell[1]] }))
    .filter(({ from, to }) => from[0] !== to[0]);
}
/** Takes `vanished` off the board and lets the rest slide, then does so for each match until none is left. */
export function cascade(board, vanished) {
  if (vanished.length === 0) return [];
  const holed = withSlots(
    board,
    vanished.map(({ cell }) => [cell, EMPTY]),
  );
  const slides = slidesOf(holed);
  // Slides come lowest first, so none lands where a gem has yet to leave.
  const settled = withSlots(
    holed,
    slides.flatMap(({ kind, from, to }) => [
      [from, EMPTY],
      [to, kind],
    ]),
  );
  return [{ vanished, slides, board: settled }, ...cascade(settled, matchedGems(settled))];
}
