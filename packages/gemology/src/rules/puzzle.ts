import { accept, refuse, type Outcome, type Puzzle } from '@parlour/play';
import { gemsOf, KINDS, LINE, parseBoard, type Board, type Cell, type Kind } from './board.ts';
import { describeObstacle } from './describe.ts';
import { accountOf, isLift, obstacleTo, type Move, type Obstacle, type Swap } from './moves.ts';

/** The largest allowance, and so the longest solution. */
export const MAX_SWAPS = 200;

/** A table's whole description: its board text and the swaps allowed. */
export interface Setup {
  board: string;
  swaps: number;
}

/** A table together with swaps that clear it. */
export interface SolvedSetup extends Setup {
  solution: readonly Swap[];
}

export interface State {
  board: Board;
  allowance: number;
  /** Swaps made so far. */
  used: number;
}

export type Status = 'playing' | 'cleared' | 'out-of-swaps';

/** An empty table wins, even on the last swap. */
export function statusOf({ board, allowance, used }: State): Status {
  if (gemsOf(board).length === 0) return 'cleared';
  return used < allowance ? 'playing' : 'out-of-swaps';
}

export interface ScarceKind {
  kind: Kind;
  cells: Cell[];
}

/** The kinds down to one or two gems, which no swap can clear. */
export function scarceKinds(board: Board): ScarceKind[] {
  const gems = gemsOf(board);
  return KINDS.map((kind) => ({
    kind,
    cells: gems.filter((gem) => gem.kind === kind).map(({ cell }) => cell),
  })).filter(({ cells }) => cells.length > 0 && cells.length < LINE);
}

export function applyMove(state: State, move: Move): Outcome<State, Obstacle> {
  const status = statusOf(state);
  const cost = isLift(move) ? 0 : 1;
  if (status === 'cleared') return refuse(state, { code: 'cleared' });
  if (status === 'out-of-swaps' && cost > 0) return refuse(state, { code: 'spent' });
  const obstacle = obstacleTo(state.board, move);
  if (obstacle) return refuse(state, obstacle);
  return accept({ ...state, board: accountOf(state.board, move).board, used: state.used + cost });
}

/** The rules of play, with refusals in words. Moves count rows and columns on `setup.board` exactly as it is written. */
export const gemology: Puzzle<Setup, State, Move> = {
  start: ({ board, swaps }) => ({ board: parseBoard(board), allowance: swaps, used: 0 }),

  apply(state, move) {
    const outcome = applyMove(state, move);
    return outcome.ok ? outcome : refuse(state, describeObstacle(outcome.reason));
  },
};
