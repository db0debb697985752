import { EMPTY, gemsOf, KIND_NAMES, slotAt, withSlots } from './board.ts';
import { cascade, matchedGems } from './cascade.ts';
export const isLift = (move) => 'lift' in move;
const cellsOf = (move) =>
  isLift(move)
    ? [move.lift]
    : [
        [move[0], move[1]],
        [move[2], move[3]],
      ];
/** Why the move cannot be made on this board, or undefined when it can. */
export function objectionTo(board, move) {
  const [slot, other] = cellsOf(move).map((cell) => slotAt(board, cell));
  if (isLift(move)) return slot && slot !== EMPTY ? undefined : 'There is no gem there to lift.';
  if (!slot || !other) return 'That is off the table.';
  if (Math.abs(move[0] - move[2]) + Math.abs(move[1] - move[3]) !== 1) {
    return 'Only neighbours swap: side by side, or one above the other.';
  }
  if (slot === EMPTY || other === EMPTY) return 'A gem cannot swap with an empty slot.';
  return slot === other ? `Both gems are ${KIND_NAMES[slot]}, so swapping changes nothing.` : undefined;
}
/** The board with two slots exchanged, before anything vanishes. */
export const swapped = (board, [row, column, otherRow, otherColumn]) =>
  withSlots(board, [
    [[row, column], board[otherRow][otherColumn]],
    [[otherRow, otherColumn], board[row][column]],
  ]);
/** Every swap that the board allows, each once. */
export const swapsOf = (board) =>
  gemsOf(board)
    .flatMap(({ cell: [row, column] }) => [
      [row, column, row, column + 1],
      [row, column, row + 1, column],
    ])
    .filter((swap) => !objectionTo(board, swap));
/** Plays out a move that the rules accept. */
export function accountOf(board, move) {
  const handled = cellsOf(move).flatMap((cell) => {
    const kind = slotAt(board, cell);
    return kind && kind !== EMPTY ? [{ kind, cell }] : [];
  });
  const moved = isLift(move) ? board : swapped(board, move);
  const waves = cascade(moved, isLift(move) ? handled : matchedGems(moved));
  return { handled, waves, board: waves.at(-1)?.board ?? moved };
}
