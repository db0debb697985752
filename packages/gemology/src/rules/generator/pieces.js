import { LINE } from '../board.ts';
import { canVanish } from '../solver/columns.ts';
const LENGTHS = [3, 3, 3, 3, 3, 3, 4, 4, 5];
const UPRIGHT_SHARE = 0.3;
const TRIES_PER_PIECE = 40;
const upright = (column, length) => Array.from({ length }, (_, up) => ({ column, up }));
const level = (left, length, up) => Array.from({ length }, (_, step) => ({ column: left + step, up }));
function pieceThrough(column, crossings, random) {
  if (random.next() < crossings) {
    const bar = level(column - random.below(LINE), LINE, random.below(LINE));
    return [...upright(column, LINE), ...bar.filter((gem) => gem.column !== column)];
  }
  const length = random.pick(LENGTHS);
  return random.next() < UPRIGHT_SHARE
    ? upright(column, length)
    : level(column - random.below(length), length, 0);
}
/** Cuts columns of these heights into lines and, by the chance `crossings`, L, T and + shapes. */
export function cutIntoPieces(heights, crossings, random) {
  const pieces = [];
  let room = heights;
  for (let tries = 0; tries < TRIES_PER_PIECE; tries++) {
    const slots = room.flatMap((count, column) => Array(count).fill(column));
    if (slots.length === 0) return pieces;
    const piece = pieceThrough(random.pick(slots), crossings, random);
    const left = room.map((count, column) => count - piece.filter((gem) => gem.column === column).length);
    if (piece.some(({ column }) => !(left[column] >= 0)) || !canVanish(left)) continue;
    pieces.push(piece);
    room = left;
    tries = 0;
  }
  return undefined;
}
