import { queenCount, type Board, type Cell, type Solution } from '../board.ts';
import type { Credits } from '../credits.ts';
import { queenCells } from '../geometry.ts';
import type { Difficulty } from '../offered.ts';
import { isAttacked, quarrelsAmong } from './clashes.ts';

export const MODES = ['classic', 'relaxed'] as const;
export type Mode = (typeof MODES)[number];

/** A board that is known to have a solution. */
export interface Setup {
  /** Only a level has one. */
  id?: string;
  /** Board text. */
  board: string;
  difficulty: Difficulty | null;
  /** Kept so that most queens can be judged without a search. */
  solution: Solution;
  /** Whether `solution` is the only one. */
  unique: boolean;
  /** It came by a link or an import, not from Parlour's own levels or generator. */
  brought?: boolean;
  /** A level's own, by region. */
  colours?: readonly string[];
  /** What its link or its designer says of it. */
  credits?: Credits;
  /** The mode that the round begins in. */
  mode: Mode;
}

export type Mark = 'empty' | 'cross' | 'queen';

export interface State {
  setup: Setup;
  board: Board;
  mode: Mode;
  marks: readonly Mark[];
  /** The queens that stood when Classic was last left, which it need not judge again. */
  accepted: readonly Cell[];
  /** The cells marked in pencil, the supposed queen first. None outside a trial. */
  trial: readonly Cell[];
}

export function cellsMarked({ marks }: State, mark: Mark): Cell[] {
  const cells: Cell[] = [];
  for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) cells.push(cell);
  return cells;
}

export const queensOf = (state: State): Cell[] => cellsMarked(state, 'queen');

export const firmQueensOf = (state: State): Cell[] =>
  queensOf(state).filter((queen) => !state.trial.includes(queen));

/** In the order that they were pencilled in. */
export const trialQueensOf = ({ trial, marks }: State): Cell[] =>
  trial.filter((cell) => marks[cell] === 'queen');

export const isSolution = (board: Board, queens: readonly Cell[]): boolean =>
  queens.length === queenCount(board) && quarrelsAmong(board, queens).length === 0;

export const isWon = (state: State): boolean => isSolution(state.board, firmQueensOf(state));

/** Whether some solution holds all these queens, or null where only a search can tell. */
export function fitAtSight({ setup, board }: State, queens: readonly Cell[]): boolean | null {
  const known = queenCells(board, setup.solution);
  if (queens.every((queen) => known.includes(queen))) return true;
  return setup.unique || queens.some((queen) => isAttacked(board, queens, queen)) ? false : null;
}
