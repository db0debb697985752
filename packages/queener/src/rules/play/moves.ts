import { accept, refuse, type Rules } from '@parlour/play';
import { parseBoard, type Cell } from '../board.ts';
import { firmQueensOf, fitAtSight, isWon, queensOf, type Mark, type Setup, type State } from './game.ts';

// oxfmt-ignore
export const MOVE_TYPES = ['cross', 'clear', 'queen', 'miss', 'suppose', 'keep', 'discard', 'lay', 'classic', 'relaxed'] as const;

/**
 * A `miss` is a wrong queen in Classic: it leaves no mark, as the ledger keeps it. `suppose` opens a trial, and
 * `keep` or `discard` ends it. `lay` sets out marks from elsewhere, in Relaxed. A mode's name changes to it.
 */
export interface Move {
  type: (typeof MOVE_TYPES)[number];
  /** For `lay`, the queens. For the end of a trial, the queen supposed. */
  cells: Cell[];
  /** For `lay`, and for `relaxed` after Game Over: the cells that were found wrong. */
  crosses?: Cell[];
  /** The clock, in seconds, as it was made. */
  at?: number;
}

// oxfmt-ignore
export type Refusal =
  | 'won' | 'lost' | 'shown' | 'wrong' | 'off-board' | 'queen-stays' | 'crossed' | 'blank' | 'unjudged' | 'misplaced'
  | 'firm' | 'supposed' | 'in-trial' | 'no-trial' | 'no-hearts' | 'hint-spent';

function refusalToMark(state: State, { type, cells }: Move): Refusal | undefined {
  const { trial } = state;
  const marks = cells.map((cell) => state.marks[cell]);
  const isJudged = state.mode === 'classic' && trial.length === 0;
  if (marks.length === 0) return 'off-board';
  if (trial.length > 0 && cells.some((cell, at) => marks[at] !== 'empty' && !trial.includes(cell)))
    return 'firm';
  if (cells.includes(trial[0])) return 'supposed';
  if (marks.includes('queen') && (isJudged || type !== 'clear')) return 'queen-stays';
  if (marks.includes('cross') && (type === 'cross' || type === 'suppose')) return 'crossed';
  if (type === 'clear' && marks.includes('empty')) return 'blank';
  if (type === 'queen' && isJudged && fitAtSight(state, [...queensOf(state), ...cells]) === false)
    return 'misplaced';
}

function refusalOf(state: State, move: Move): Refusal | undefined {
  const isInTrial = state.trial.length > 0;
  const isClassic = state.mode === 'classic';
  if (isWon(state)) return 'won';
  if (![...move.cells, ...(move.crosses ?? [])].every((cell) => cell in state.marks)) return 'off-board';
  switch (move.type) {
    case 'lay':
    case 'relaxed':
      return undefined;
    case 'classic':
      return isInTrial ? 'in-trial' : undefined;
    case 'keep':
      if (!isInTrial) return 'no-trial';
      return isClassic && fitAtSight(state, queensOf(state)) === false ? 'misplaced' : undefined;
    case 'discard':
      return isInTrial ? undefined : 'no-trial';
    case 'suppose':
      return isInTrial ? 'in-trial' : refusalToMark(state, move);
    case 'miss':
      if (!isClassic) return 'unjudged';
      return isInTrial ? undefined : refusalToMark(state, move);
    default:
      return refusalToMark(state, move);
  }
}

function marked(state: State, cells: readonly Cell[], mark: Mark): State {
  const marks = [...state.marks];
  for (const cell of cells) marks[cell] = mark;
  return { ...state, marks };
}

function rubbedOut(state: State, cells: readonly Cell[]): State {
  return { ...marked(state, cells, 'empty'), trial: state.trial.filter((cell) => !cells.includes(cell)) };
}

function inRelaxed(state: State): State {
  return state.mode === 'relaxed' ? state : { ...state, mode: 'relaxed', accepted: firmQueensOf(state) };
}

function after(state: State, { type, cells, crosses = [] }: Move): State {
  const { trial } = state;
  switch (type) {
    case 'cross':
    case 'queen':
      return {
        ...marked(state, cells, type),
        trial: trial.length > 0 ? [...new Set([...trial, ...cells])] : trial,
      };
    case 'clear':
      return rubbedOut(state, cells);
    case 'miss':
      // A wrong queen leaves her trial, and all of it goes with the one supposed.
      return rubbedOut(state, cells[0] === trial[0] ? trial : trial.filter((cell) => cell === cells[0]));
    case 'suppose':
      return { ...marked(state, cells, 'queen'), trial: cells };
    case 'keep':
      return { ...state, trial: [] };
    case 'discard':
      return marked(rubbedOut(state, trial), [trial[0]], 'cross');
    case 'lay': {
      const bare = rubbedOut(inRelaxed(rubbedOut(state, trial)), [...state.marks.keys()]);
      return marked(marked(bare, crosses, 'cross'), cells, 'queen');
    }
    case 'relaxed':
      return marked(inRelaxed(state), crosses, 'cross');
    case 'classic': {
      // Keeping the right ones among the rest would judge them at no risk.
      const unjudged = queensOf(state).filter((queen) => !inRelaxed(state).accepted.includes(queen));
      return { ...marked(state, unjudged, 'empty'), mode: 'classic' };
    }
  }
}

export const rules: Rules<Setup, State, Move, Refusal> = {
  start(setup) {
    const board = parseBoard(setup.board);
    const marks = board.regions.map((): Mark => 'empty');
    return { setup, board, mode: setup.mode, marks, accepted: [], trial: [] };
  },

  apply(state, move) {
    const refusal = refusalOf(state, move);
    return refusal ? refuse(state, refusal) : accept(after(state, move));
  },
};

/** Each trial that has ended, as the counts of moves before and after it. Undo takes it as one step. */
export function endedTrials(moves: readonly Move[]): { from: number; to: number }[] {
  const trials = [];
  let from: number | undefined;
  for (const [at, { type, cells }] of moves.entries()) {
    if (type === 'suppose') from = at;
    if (type === 'lay') from = undefined;
    if (from === undefined) continue;
    if (type === 'keep' || type === 'discard' || (type === 'miss' && cells[0] === moves[from].cells[0])) {
      trials.push({ from, to: at + 1 });
      from = undefined;
    }
  }
  return trials;
}
