import { accept, refuse, type Rules } from '@parlour/play';
import { countKinds, gemsOf, LINE, parseBoard, type Board, type Cell, type KindCount } from './board.ts';
import { accountOf, isLift, obstacleTo, type Move, type Obstacle, type Swap } from './moves.ts';

/** The largest allowance, and so the longest solution. */
export const MAX_SWAPS = 200;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** All that the rules need of a table: its board text and the swaps allowed. */
export interface Setup {
  board: string;
  swaps: number;
}

/** A table together with swaps that clear it. */
export interface SolvedSetup extends Setup {
  solution: readonly Swap[];
}

/** A table as it was given: `solution` counts on `board`, which may be smaller than 8×8. */
export interface Table extends Setup {
  /** Only the named tables have one. Progress is stored under it, so it never changes. */
  id?: string;
  /** Its designer's own. */
  title?: string;
  difficulty?: Difficulty;
  seed?: string;
  solution?: readonly Swap[];
  /** Its id in the hall. */
  design?: string;
}

export const sizeOf = ({ board }: Pick<Setup, 'board'>): number => gemsOf(parseBoard(board)).length;

export interface State {
  board: Board;
  allowance: number;
  /** Swaps made so far. */
  used: number;
  /** The gems that there were at the start. */
  total: number;
}

export type Status = 'playing' | 'cleared' | 'out-of-swaps';

/** An empty table wins, even on the last swap. */
export function statusOf({ board, allowance, used }: State): Status {
  if (gemsOf(board).length === 0) return 'cleared';
  return used < allowance ? 'playing' : 'out-of-swaps';
}

/** The kinds down to one or two gems, which no swap can clear. */
export function scarceKinds(board: Board): (KindCount & { cells: Cell[] })[] {
  const gems = gemsOf(board);
  return countKinds(gems)
    .filter(({ count }) => count < LINE)
    .map(({ kind, count }) => ({
      kind,
      count,
      cells: gems.filter((gem) => gem.kind === kind).map(({ cell }) => cell),
    }));
}

export const strandedCells = (board: Board): Cell[] => scarceKinds(board).flatMap(({ cells }) => cells);

/** Moves count rows and columns on `setup.board` exactly as it is written. */
export const rules: Rules<Setup, State, Move, Obstacle> = {
  start(setup) {
    const board = parseBoard(setup.board);
    return { board, allowance: setup.swaps, used: 0, total: gemsOf(board).length };
  },
  apply(state, move) {
    const status = statusOf(state);
    const cost = isLift(move) ? 0 : 1;
    if (status === 'cleared') return refuse(state, { code: 'cleared' });
    if (status === 'out-of-swaps' && cost > 0) return refuse(state, { code: 'spent' });
    const obstacle = obstacleTo(state.board, move);
    if (obstacle) return refuse(state, obstacle);
    return accept({ ...state, board: accountOf(state.board, move).board, used: state.used + cost });
  },
};
