import { replay } from '@parlour/play';
import { formatBoard, gemsOf, heightsOf, KINDS } from '../board.ts';
import { checkPlayable } from '../check.ts';
import { gemology, scarceKinds, statusOf } from '../puzzle.ts';
import { Grid, swapOf } from './grid.ts';
import { canShareOut } from './sharing.ts';
import { Sweeper } from './sweep.ts';
/** About a second. Work is counted in swaps tried, so an answer is the same on every machine. */
export const DEFAULT_WORK = 5000000;
const FIRST_BREADTH = 12;
const GROWTH = 6;
/** Enough for one more sweep of about 200 positions, and on a small heap for a proof. */
const defaultPolish = (gems) => 30000 + 55 * gems ** 2;
const UNSOLVABLE = { status: 'unsolvable', swaps: null, shortest: false };
const UNKNOWN = { status: 'unknown', swaps: null, shortest: false };
function heapsOf(board) {
  const foot = board[board.length - 1].join('');
  return Array.from(foot.matchAll(/[^.]+/g), ({ index, 0: { length } }) => ({
    left: index,
    board: board.map((slots) => slots.slice(index, index + length)),
  }));
}
function isLostByShape({ board }) {
  const gems = gemsOf(board);
  const counts = KINDS.map((kind) => gems.filter((gem) => gem.kind === kind).length);
  return scarceKinds(board).length > 0 || !canShareOut(heightsOf(board), counts);
}
/** Sweeps ever more broadly, each time for something shorter, until a sweep is complete or work runs out. */
function solveHeap(
  { board, left },
  { maxSwaps = Infinity, work = DEFAULT_WORK, polish = defaultPolish(gemsOf(board).length) },
) {
  const sweeper = new Sweeper(Grid.of(board));
  let swaps;
  let complete = false;
  let spent = 0;
  let planned = work;
  for (let breadth = FIRST_BREADTH; !complete && breadth > 0;) {
    const swept = sweeper.sweep(breadth, swaps ? swaps.length - 1 : maxSwaps, work - spent);
    spent += swept.work;
    complete = swept.complete;
    if (swept.moves) {
      if (!swaps) planned = Math.min(work, spent + polish);
      swaps = swept.moves.map((move) => swapOf(move, board.length, left));
    }
    breadth = nextBreadth(breadth, (planned - spent) / swept.work);
  }
  if (swaps) return { verdict: { status: 'solved', swaps, shortest: complete }, spent };
  return { verdict: complete ? UNSOLVABLE : UNKNOWN, spent };
}
/** A sweep cut short finds nothing, so the last is sized to the work left. 0 when none is worth making. */
function nextBreadth(breadth, sweepsAffordable) {
  if (sweepsAffordable < 1.5) return 0;
  return Math.floor(breadth * (sweepsAffordable < 3 * GROWTH ? sweepsAffordable : GROWTH));
}
function checkClears(board, swaps) {
  const outcome = replay(gemology, { board: formatBoard(board), swaps: swaps.length }, swaps);
  if (outcome.ok && statusOf(outcome.state) === 'cleared') return;
  throw new Error(`The solver's swaps do not clear ${formatBoard(board)}.`);
}
/** Solves a board, counting swaps on it as given. Throws an `InputError` if gems float or are matched. */
export function solve(board, options = {}) {
  const { maxSwaps = Infinity, work = DEFAULT_WORK, polish } = options;
  const heaps = heapsOf(board).toSorted((a, b) => gemsOf(a.board).length - gemsOf(b.board).length);
  if (gemsOf(board).length > 0) checkPlayable(board);
  if (heaps.some(isLostByShape)) return UNSOLVABLE;
  const swaps = [];
  let shortest = true;
  let solved = true;
  let workLeft = work;
  for (const [index, heap] of heaps.entries()) {
    const heapsLeft = heaps.length - index;
    const { verdict, spent } = solveHeap(heap, {
      maxSwaps: maxSwaps - swaps.length - (heapsLeft - 1),
      work: workLeft / heapsLeft,
      polish,
    });
    // Under a limit, the fault may lie with swaps wasted on an earlier heap.
    if (verdict.status === 'unsolvable') return shortest || maxSwaps === Infinity ? UNSOLVABLE : UNKNOWN;
    workLeft -= spent;
    swaps.push(...(verdict.swaps ?? []));
    solved &&= verdict.status === 'solved';
    shortest &&= verdict.shortest;
  }
  if (!solved) return UNKNOWN;
  checkClears(board, swaps);
  return { status: 'solved', swaps, shortest };
}
