import { accept, refuse, type Puzzle } from '@parlour/play';
import { parseBoard, type Board, type Cell, type Solution } from '../board.ts';
import type { Difficulty } from '../difficulty.ts';
import { queenCells } from '../geometry.ts';
import { isAttacked, quarrelsAmong } from './clashes.ts';

export const MODES = ['classic', 'relaxed'] as const;
export type Mode = (typeof MODES)[number];

/** A board that is known to have a solution. */
export interface SolvedBoard {
  /** Only a level has one. */
  id?: string;
  name: string;
  /** Board text. */
  board: string;
  difficulty: Difficulty | null;
  /** Kept so that most queens can be judged without a search. */
  solution: Solution;
  /** Whether `solution` is the only one. */
  unique: boolean;
}

export interface Setup extends SolvedBoard {
  mode: Mode;
}

export type Mark = 'empty' | 'cross' | 'queen';

export const MOVE_TYPES = ['cross', 'clear', 'queen', 'miss'] as const;

/** One undo step. A `miss` is a wrong queen in Classic: it leaves no mark here, as the ledger keeps it. */
export interface Move {
  type: (typeof MOVE_TYPES)[number];
  cells: Cell[];
}

export interface State {
  setup: Setup;
  board: Board;
  marks: readonly Mark[];
}

export function cellsMarked({ marks }: State, mark: Mark): Cell[] {
  const cells: Cell[] = [];
  for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) cells.push(cell);
  return cells;
}

export const queensOf = (state: State): Cell[] => cellsMarked(state, 'queen');

export const isSolution = (board: Board, queens: readonly Cell[]): boolean =>
  queens.length === board.size && quarrelsAmong(board, queens).length === 0;

export const isWon = (state: State): boolean => isSolution(state.board, queensOf(state));

/** Whether some solution holds all these queens, or null where only a search can tell. */
export function fitAtSight({ setup, board }: State, queens: readonly Cell[]): boolean | null {
  const known = queenCells(setup.solution);
  if (queens.every((queen) => known.includes(queen))) return true;
  return setup.unique || queens.some((queen) => isAttacked(board, queens, queen)) ? false : null;
}

export const ALREADY_WON = 'Every queen is in place.';
const QUEEN_STAYS = 'That queen is in her place.';

function objectionTo(state: State, { type, cells }: Move): string | undefined {
  const marks = cells.map((cell) => state.marks[cell]);
  const isClassic = state.setup.mode === 'classic';
  if (isWon(state)) return ALREADY_WON;
  if (marks.length === 0 || !marks.every(Boolean)) return 'That is not on the board.';
  if (marks.includes('queen') && (isClassic || type !== 'clear')) return QUEEN_STAYS;
  if (type === 'cross' && marks.includes('cross')) return 'That is crossed out already.';
  if (type === 'clear' && marks.includes('empty')) return 'There is nothing to clear.';
  if (type === 'miss' && !isClassic) return 'No queen is wrong in Relaxed.';
  if (type === 'queen' && isClassic && fitAtSight(state, [...queensOf(state), ...cells]) === false) {
    return 'No queen goes there.';
  }
  return undefined;
}

export const puzzle: Puzzle<Setup, State, Move> = {
  start(setup) {
    const board = parseBoard(setup.board);
    return { setup, board, marks: board.regions.map(() => 'empty') };
  },

  apply(state, move) {
    const objection = objectionTo(state, move);
    if (objection) return refuse(state, objection);
    const marks = [...state.marks];
    if (move.type !== 'miss') {
      for (const cell of move.cells) marks[cell] = move.type === 'clear' ? 'empty' : move.type;
    }
    return accept({ ...state, marks });
  },
};
