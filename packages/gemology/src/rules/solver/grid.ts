import { gemsOf, KINDS, type Board } from '../board.ts';
import type { Swap } from '../moves.ts';

/*
 * The solver's board: a byte a slot, 0 when empty, column after column from the foot up. A margin of two
 * empty slots all round spares every bounds check. It mirrors the rules for speed alone: tests hold the
 * two together, and each solution is replayed through the rules before it is given out.
 */

export const UP = 1;
export const RIGHT = 16;
/** The kinds, and 0 for an empty slot. */
export const KIND_CODES = KINDS.length + 1;
export const GRID_SIZE = RIGHT * RIGHT;
/** Slots to a 32-bit word. */
export const QUAD = 4;
const MARGIN = 2;
const WORDS_PER_COLUMN = RIGHT / QUAD;
const FIRST_WORD = MARGIN * WORDS_PER_COLUMN;

export const footOf = (column: number): number => (column + MARGIN) * RIGHT + MARGIN;
export const columnAt = (at: number): number => (at >> 4) - MARGIN;

/** A swap as one number below `MOVE_CODES`: its lower or left slot, and whether it goes sideways. */
export const moveCode = (at: number, other: number): number => at * 2 + (other - at === RIGHT ? 1 : 0);
export const MOVE_CODES = GRID_SIZE * 2;
const slotOf = (move: number): number => move >> 1;
const otherSlotOf = (move: number): number => slotOf(move) + (move & 1 ? RIGHT : UP);

/** A move on a board of `rows` rows whose column `left` is the grid's first. */
export function swapOf(move: number, rows: number, left: number): Swap {
  const cell = (at: number): [number, number] => [rows - 1 - ((at % RIGHT) - MARGIN), left + columnAt(at)];
  return [...cell(slotOf(move)), ...cell(otherSlotOf(move))];
}

/*
 * Four slots are read at once, as the bytes of a word. Kinds are below 8, so adding 7 to a byte carries
 * into its fourth bit exactly when the byte is not zero.
 */
/** A 1 in each byte that is not zero. */
export const filled = (quad: number): number => ((quad + 0x07070707) >> 3) & 0x01010101;

/** Packs the four 0-or-1 bytes of a word into four bits. */
const bitsOf = (flags: number): number => Math.imul(flags, 0x01020408) >>> 24;

/** A bit per slot of each column, for the gems about to vanish. */
const marks = new Int32Array(RIGHT);

export class Grid {
  readonly slots = new Uint8Array(GRID_SIZE);
  readonly words = new Int32Array(this.slots.buffer);
  private readonly view = new DataView(this.slots.buffer);
  readonly width: number;
  /** How many words `save` writes. */
  readonly size: number;

  constructor(width: number) {
    this.width = width;
    this.size = width * WORDS_PER_COLUMN;
  }

  static of(board: Board): Grid {
    const grid = new Grid(board[0].length);
    for (const { kind, cell } of gemsOf(board)) {
      grid.slots[footOf(cell[1]) + board.length - 1 - cell[0]] = KINDS.indexOf(kind) + 1;
    }
    return grid;
  }

  save(store: Int32Array, offset: number): void {
    for (let word = 0; word < this.size; word++) store[offset + word] = this.words[FIRST_WORD + word];
  }

  load(store: Int32Array, offset: number): void {
    for (let word = 0; word < this.size; word++) this.words[FIRST_WORD + word] = store[offset + word];
  }

  copy(other: Grid): void {
    this.load(other.words, FIRST_WORD);
  }

  /** The slot at `at` and the three above it. */
  quadAt(at: number): number {
    return this.view.getInt32(at, true);
  }

  exchange(at: number, other: number): void {
    const kind = this.slots[at];
    this.slots[at] = this.slots[other];
    this.slots[other] = kind;
  }

  isInLine(at: number): boolean {
    const { slots } = this;
    const kind = slots[at];
    const below = slots[at - UP] === kind;
    if (below && slots[at - 2 * UP] === kind) return true;
    if (slots[at + UP] === kind && (below || slots[at + 2 * UP] === kind)) return true;
    const left = slots[at - RIGHT] === kind;
    if (left && slots[at - 2 * RIGHT] === kind) return true;
    return slots[at + RIGHT] === kind && (left || slots[at + 2 * RIGHT] === kind);
  }

  /** Makes the swap and plays out whatever it matches. */
  play(move: number): void {
    const at = slotOf(move);
    const other = otherSlotOf(move);
    this.exchange(at, other);
    if (this.isInLine(at) || this.isInLine(other)) this.settle(columnAt(at), columnAt(other));
  }

  /** Runs the cascade, given that only the columns from `first` to `last` have changed. */
  settle(first: number, last: number): void {
    while (first <= last) {
      this.markLines(first, last);
      first = this.width;
      last = -1;
      for (let column = 0; column < this.width; column++) {
        if (marks[column] === 0) continue;
        this.dropMarked(column);
        if (last < 0) first = column;
        last = column;
      }
    }
  }

  private markLines(first: number, last: number): void {
    const end = Math.min(this.width - 1, last + 1);
    for (let column = Math.max(0, first - 1); column <= end; column++) {
      for (let up = 0, at = footOf(column); this.slots[at] !== 0; up += QUAD, at += QUAD) {
        const quad = this.quadAt(at);
        const upright =
          filled(quad) & ~filled((quad ^ this.quadAt(at + UP)) | (quad ^ this.quadAt(at + 2 * UP)));
        const level =
          filled(quad) & ~filled((quad ^ this.quadAt(at - RIGHT)) | (quad ^ this.quadAt(at + RIGHT)));
        if ((upright | level) === 0) continue;
        const feet = bitsOf(upright) << up;
        const middles = bitsOf(level) << up;
        marks[column] |= feet | (feet << 1) | (feet << 2) | middles;
        if (middles === 0) continue;
        marks[column - 1] |= middles;
        marks[column + 1] |= middles;
      }
    }
  }

  private dropMarked(column: number): void {
    const { slots } = this;
    let floor = footOf(column);
    for (let at = floor, marked = marks[column]; slots[at] !== 0; at++, marked >>= 1) {
      const kind = slots[at];
      slots[at] = 0;
      if ((marked & 1) === 0) slots[floor++] = kind;
    }
    marks[column] = 0;
  }
}
