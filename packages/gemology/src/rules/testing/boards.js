import fc from 'fast-check';
import { EMPTY, formatBoard, gemsOf, KINDS } from '../board.ts';
import { matchedGems } from '../cascade.ts';
import { accountOf, swapsOf } from '../moves.ts';
import { scarceKinds } from '../puzzle.ts';
/** Settled boards with at least one gem and no line standing. Most cannot be cleared. */
export const settledBoards = (side, kinds = 4) =>
  fc
    .array(fc.array(fc.constantFrom(...KINDS.slice(0, kinds)), { maxLength: side, size: 'max' }), {
      minLength: 1,
      maxLength: side,
      size: 'max',
    })
    .map((columns) => {
      const rows = Math.max(1, ...columns.map((column) => column.length));
      const board = Array.from({ length: rows }, (_, row) =>
        columns.map((column) => column[rows - 1 - row] ?? EMPTY),
      );
      for (let [gem] = matchedGems(board), turn = 1; gem; [gem] = matchedGems(board), turn++) {
        board[gem.cell[0]][gem.cell[1]] = KINDS[turn % KINDS.length];
      }
      return board;
    })
    .filter((board) => gemsOf(board).length > 0);
/** Plain breadth-first search through the rules themselves: the fewest swaps, or null. */
export function fewestSwaps(start) {
  const seen = new Set([formatBoard(start)]);
  for (let layer = [start], depth = 1; layer.length > 0; depth++) {
    const boards = layer.flatMap((board) => swapsOf(board).map((swap) => accountOf(board, swap).board));
    if (boards.some((board) => gemsOf(board).length === 0)) return depth;
    layer = boards.filter(
      (board) =>
        !seen.has(formatBoard(board)) && seen.add(formatBoard(board)) && scarceKinds(board).length === 0,
    );
  }
  return null;
}
