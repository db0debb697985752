import { replay } from '@parlour/play';
import { formatBoard, parseBoard } from '../board.ts';
import { isLift } from '../moves.ts';
import { gemology, statusOf } from '../puzzle.ts';
import { DEFAULT_WORK, solve } from './solve.ts';
function statesOf(setup, moves) {
  const states = [gemology.start(setup)];
  for (const move of moves) {
    const outcome = gemology.apply(states[states.length - 1], move);
    if (!outcome.ok) break;
    states.push(outcome.state);
  }
  return states;
}
/** For each board along a known win, the swaps that finish it. */
function endingsOf(setup, known) {
  const endings = new Map();
  const outcome = replay(gemology, setup, known);
  if (!outcome.ok || statusOf(outcome.state) !== 'cleared') return endings;
  statesOf(setup, known).forEach(({ board }, index) => {
    const ending = known.slice(index);
    if (ending.every((move) => !isLift(move))) endings.set(formatBoard(board), ending);
  });
  return endings;
}
/**
 * The next swap after `moves` that wins within the swaps left, or how far back to undo. `known` is any
 * winning game on this setup, such as a table's own solution; one that does not win is ignored.
 */
export function hint(setup, moves, known = []) {
  const states = statesOf(setup, moves);
  const now = states.length - 1;
  if (statusOf(states[now]) === 'cleared') return { type: 'none', reason: 'cleared' };
  const endings = endingsOf(setup, known);
  let workLeft = DEFAULT_WORK;
  let proved = true;
  function finish({ board, allowance, used }, work) {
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
/** Whether the board can be cleared in fewer than `length` swaps. */
export function advise(board, length) {
  const { status, swaps, shortest } = solve(parseBoard(board), {
    maxSwaps: length - 1,
    polish: DEFAULT_WORK,
  });
  if (swaps) return { type: 'shorter', swaps, shortest };
  return { type: status === 'unsolvable' ? 'shortest' : 'unknown' };
}
