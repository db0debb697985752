import { EMPTY, gemsOf, slotAt, withSlots, type Board, type Cell, type Gem, type Kind } from './board.ts';
import { cascade, matchedGems, type Wave } from './cascade.ts';

export type Swap = readonly [row: number, column: number, otherRow: number, otherColumn: number];
/** Takes one gem off the table. It costs no swap. */
interface Lift {
  lift: Cell;
}
export type Move = Swap | Lift;

/** All that a move did, in order, for animating and describing it. */
export interface Account {
  /** The two gems swapped, or the one lifted, where they were before the move. */
  handled: Gem[];
  /** A lift's first wave takes the lifted gem alone. A swap that matches nothing has no wave. */
  waves: Wave[];
  /** The table once it has settled. */
  board: Board;
}

export const isLift = (move: Move): move is Lift => 'lift' in move;

export const isSwap = (move: Move): move is Swap => !isLift(move);

export const cellsOf = (move: Move): Cell[] =>
  isLift(move)
    ? [move.lift]
    : [
        [move[0], move[1]],
        [move[2], move[3]],
      ];

/** Why a move is refused. */
export type Obstacle =
  | { code: 'cleared' | 'spent' | 'nothing-to-lift' | 'off-table' | 'apart' | 'empty-slot' }
  | { code: 'same-kind'; kind: Kind };

/** Undefined when the board allows the move. */
export function obstacleTo(board: Board, move: Move): Obstacle | undefined {
  const [slot, other] = cellsOf(move).map((cell) => slotAt(board, cell));
  if (isLift(move)) return slot && slot !== EMPTY ? undefined : { code: 'nothing-to-lift' };
  if (!slot || !other) return { code: 'off-table' };
  if (Math.abs(move[0] - move[2]) + Math.abs(move[1] - move[3]) !== 1) return { code: 'apart' };
  if (slot === EMPTY || other === EMPTY) return { code: 'empty-slot' };
  return slot === other ? { code: 'same-kind', kind: slot } : undefined;
}

/** The board with two slots exchanged, before anything vanishes. */
export const swapped = (board: Board, [row, column, otherRow, otherColumn]: Swap): Board =>
  withSlots(board, [
    [[row, column], board[otherRow][otherColumn]],
    [[otherRow, otherColumn], board[row][column]],
  ]);

/** Every swap that the board allows, each once. */
export const swapsOf = (board: Board): Swap[] =>
  gemsOf(board)
    .flatMap(({ cell: [row, column] }): Swap[] => [
      [row, column, row, column + 1],
      [row, column, row + 1, column],
    ])
    .filter((swap) => !obstacleTo(board, swap));

/** Plays out a move that the rules accept. */
export function accountOf(board: Board, move: Move): Account {
  const handled = cellsOf(move).flatMap((cell): Gem[] => {
    const kind = slotAt(board, cell);
    return kind && kind !== EMPTY ? [{ kind, cell }] : [];
  });
  const moved = isLift(move) ? board : swapped(board, move);
  const waves = cascade(moved, isLift(move) ? handled : matchedGems(moved));
  return { handled, waves, board: waves.at(-1)?.board ?? moved };
}

export const WAYS = ['Up', 'Down', 'Left', 'Right'] as const;

export type Way = (typeof WAYS)[number];

const STEPS: Record<Way, Cell> = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] };

export const neighbourOf = ([row, column]: Cell, way: Way): Cell => [
  row + STEPS[way][0],
  column + STEPS[way][1],
];

/** The way that a movement mostly goes. */
export function wayOf(right: number, down: number): Way {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'Right' : 'Left';
  return down > 0 ? 'Down' : 'Up';
}
