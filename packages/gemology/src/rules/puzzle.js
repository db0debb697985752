import { accept, refuse } from '@parlour/play';
import { gemsOf, KINDS, LINE, parseBoard } from './board.ts';
import { accountOf, isLift, objectionTo } from './moves.ts';
/** The largest allowance, and so the longest solution. */
export const MAX_SWAPS = 200;
/** An empty table wins, even on the last swap. */
export function statusOf({ board, allowance, used }) {
  if (gemsOf(board).length === 0) return 'cleared';
  return used < allowance ? 'playing' : 'out-of-swaps';
}
/** The kinds down to one or two gems, which no swap can clear. */
export function scarceKinds(board) {
  const gems = gemsOf(board);
  return KINDS.map((kind) => ({
    kind,
    cells: gems.filter((gem) => gem.kind === kind).map(({ cell }) => cell),
  })).filter(({ cells }) => cells.length > 0 && cells.length < LINE);
}
/** The rules of play. Moves count rows and columns on `setup.board` exactly as it is written. */
export const gemology = {
  start: ({ board, swaps }) => ({ board: parseBoard(board), allowance: swaps, used: 0 }),
  apply(state, move) {
    const status = statusOf(state);
    const cost = isLift(move) ? 0 : 1;
    if (status === 'cleared') return refuse(state, 'The table is already clear.');
    if (status === 'out-of-swaps' && cost > 0) return refuse(state, 'There are no swaps left.');
    const objection = objectionTo(state.board, move);
    if (objection) return refuse(state, objection);
    return accept({ ...state, board: accountOf(state.board, move).board, used: state.used + cost });
  },
};
