import { replay } from '@parlour/play';
import { formatBoard, parseBoard } from '../board.ts';
import { isSwap, type Move, type Swap } from '../moves.ts';
import { rules, statusOf, type Setup, type State } from '../puzzle.ts';
import { DEFAULT_WORK, solve, type Verdict } from './solve.ts';

/**
 * `plan` is a whole winning game from the table's start. Pass it back as `known` with the next request,
 * and a player who follows hints is answered at once and is sure to win.
 */
export type Hint =
  | { type: 'swap'; swap: Swap; plan: Move[] }
  /** Undo `count` moves. `proved` when no fewer would do; otherwise no win was found from nearer. */
  | { type: 'undo'; count: number; proved: boolean; plan: Move[] }
  /** `unsolvable` is proved, from the start and within the allowance. */
  | { type: 'none'; reason: 'cleared' | 'unsolvable' | 'unknown' };

function statesOf(setup: Setup, moves: readonly Move[]): State[] {
  const states = [rules.start(setup)];
  for (const move of moves) {
    const outcome = rules.apply(states[states.length - 1], move);
    if (!outcome.ok) break;
    states.push(outcome.state);
  }
  return states;
}

/** For each board along a known win, the swaps that finish it. */
function endingsOf(setup: Setup, known: readonly Move[]): Map<string, Swap[]> {
  const endings = new Map<string, Swap[]>();
  const outcome = replay(rules, setup, known);
  if (!outcome.ok || statusOf(outcome.state) !== 'cleared') return endings;
  statesOf(setup, known).forEach(({ board }, index) => {
    const ending = known.slice(index);
    if (ending.every(isSwap)) endings.set(formatBoard(board), ending);
  });
  return endings;
}

/**
 * The next swap after `moves` that wins within the swaps left, or how far back to undo. `known` is any
 * winning game on this setup, such as a table's own solution; one that does not win is ignored.
 */
export function hint(setup: Setup, moves: readonly Move[], known: readonly Move[] = []): Hint {
  const states = statesOf(setup, moves);
  const now = states.length - 1;
  if (statusOf(states[now]) === 'cleared') return { type: 'none', reason: 'cleared' };
  const endings = endingsOf(setup, known);
  let workLeft = DEFAULT_WORK;
  let proved = true;

  function finish({ board, allowance, used }: State, work: number): Verdict {
    const swaps = endings.get(formatBoard(board));
    if (swaps && swaps.length <= allowance - used) return { status: 'solved', swaps, shortest: false };
    return solve(board, { maxSwaps: allowance - used, work });
  }

  for (let at = now; at >= 0; at--) {
    // The start is the last resort, so it has a share of its own.
    const work = at === 0 ? DEFAULT_WORK / 2 : workLeft / 2;
    const { status, swaps } = finish(states[at], work);
    if (swaps) {
      const plan = [...moves.slice(0, at), ...swaps];
      return at === now
        ? { type: 'swap', swap: swaps[0], plan }
        : { type: 'undo', count: now - at, proved, plan };
    }
    if (at === 0) return { type: 'none', reason: status === 'unsolvable' ? status : 'unknown' };
    if (status === 'unknown') [proved, workLeft] = [false, workLeft - work];
  }
  return { type: 'none', reason: 'unknown' };
}

/** `shortest` says whether the shorter solution is itself proved to be the shortest. */
export type Advice =
  | { type: 'shorter'; swaps: Swap[]; shortest: boolean }
  /** Proved: nothing is shorter. */
  | { type: 'shortest' }
  /** Nothing shorter was found, but there may be something. */
  | { type: 'unknown' };

/** Whether the board can be cleared in fewer than `length` swaps. */
export function advise(board: string, length: number): Advice {
  const { status, swaps, shortest } = solve(parseBoard(board), {
    maxSwaps: length - 1,
    polish: DEFAULT_WORK,
  });
  if (swaps) return { type: 'shorter', swaps, shortest };
  return { type: status === 'unsolvable' ? 'shortest' : 'unknown' };
}
