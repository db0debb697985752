import type { Board, Cell, Solution } from '../board.ts';
import { cellsWhere } from '../geometry.ts';
import { isAttacked } from '../play/clashes.ts';
import { cellsMarked, firmQueensOf, type Setup, type State } from '../play/game.ts';
import { rules, type Move } from '../play/moves.ts';
import type { Advice, Marks } from './advice.ts';
import { advise, findMistake } from './advise.ts';

/** A pause is long from this many seconds, if it is also this many times the game's median. */
const PAUSE = { seconds: 10, timesMedian: 3 };

/** One move, and what lay before the player who made it. */
export interface Beat {
  seconds: number;
  /** What the coach would have said just before. Null in a trial. */
  waiting: Advice | null;
  isPause: boolean;
  isMistake: boolean;
}

export type Pursuit = Advice['kind'] | 'trial';

export interface Review {
  beats: Beat[];
  /** Seconds by what was waiting, the most first. */
  spent: { on: Pursuit; seconds: number }[];
}

const firmMarksOf = (state: State): Marks => ({
  queens: firmQueensOf(state),
  crosses: cellsMarked(state, 'cross').filter((cell) => !state.trial.includes(cell)),
});

function wrongMarks(board: Board, { queens, crosses }: Marks, solution: Solution): Cell[] {
  const wrong = findMistake(board, { queens, crosses }, solution)?.remove ?? null;
  if (wrong === null) return [];
  const isOther = (cell: Cell): boolean => cell !== wrong;
  return [
    wrong,
    ...wrongMarks(board, { queens: queens.filter(isOther), crosses: crosses.filter(isOther) }, solution),
  ];
}

/** Many players never cross out what a queen rules out, so that is taken as seen. So are cells found wrong. */
function waitingAt(state: State, missed: Cell[]): Advice {
  const { board } = state;
  const { queens, crosses } = firmMarksOf(state);
  const seen = cellsWhere(
    board,
    (cell) => state.marks[cell] === 'empty' && (missed.includes(cell) || isAttacked(board, queens, cell)),
  );
  return advise(board, { queens, crosses: [...crosses, ...seen] }, state.setup.solution);
}

/** Goes over a round's moves. `began` is the clock at its start; a move saved without its time took none. */
export function review(setup: Setup, moves: readonly Move[], began = 0): Review {
  const states = [rules.start(setup)];
  for (const move of moves) states.push(rules.apply(states[states.length - 1], move).state);
  const wrong = states.map((state) => wrongMarks(state.board, firmMarksOf(state), setup.solution));
  const times = moves.map(({ at }, step) => {
    const from = step === 0 ? began : moves[step - 1].at;
    return at === undefined || from === undefined ? 0 : Math.max(0, at - from);
  });
  const median = times.toSorted((a, b) => a - b)[(times.length - 1) >> 1];

  const beats = moves.map(({ type }, step): Beat => {
    const misses = setup.unique ? moves.slice(0, step).filter((move) => move.type === 'miss') : [];
    const missed = misses.flatMap(({ cells }) => cells);
    // Cycling taps pass through an X on the way to a queen, and through a queen on the way to nothing.
    const isPassing = (cell: Cell): boolean => moves[step + 1]?.cells.includes(cell) && times[step + 1] < 2;
    return {
      seconds: times[step],
      waiting: states[step].trial.length > 0 ? null : waitingAt(states[step], missed),
      isPause: times[step] >= Math.max(PAUSE.seconds, PAUSE.timesMedian * median),
      isMistake:
        type === 'miss' || wrong[step + 1].some((cell) => !wrong[step].includes(cell) && !isPassing(cell)),
    };
  });

  const spent = new Map<Pursuit, number>();
  for (const { waiting, seconds } of beats) {
    const on = waiting?.kind ?? 'trial';
    if (seconds > 0) spent.set(on, (spent.get(on) ?? 0) + seconds);
  }
  return {
    beats,
    spent: [...spent].map(([on, seconds]) => ({ on, seconds })).sort((a, b) => b.seconds - a.seconds),
  };
}
