import { replay } from '@parlour/play';
import { formatBoard, gemsOf, heightsOf, KINDS, type Board } from '../board.ts';
import { checkPlayable } from '../faults.ts';
import type { Swap } from '../moves.ts';
import { rules, scarceKinds, statusOf } from '../puzzle.ts';
import { Grid, swapOf } from './grid.ts';
import { canShareOut } from './sharing.ts';
import { Sweeper } from './sweep.ts';

/** About a second. Work is counted in swaps tried, so an answer is the same on every machine. */
export const DEFAULT_WORK = 5_000_000;
const FIRST_BREADTH = 12;
const GROWTH = 6;

/** Enough for one more sweep of about 200 positions, and on a small heap for a proof. */
const defaultPolish = (gems: number): number => 30_000 + 55 * gems ** 2;

interface SolveOptions {
  /** Look only for solutions of at most this many swaps; "unsolvable" then means that there is none. */
  maxSwaps?: number;
  /** The most work to do. */
  work?: number;
  /** About how much of it to spend on a heap once solved, to shorten its solution or prove it shortest. */
  polish?: number;
}

/** The solver's answer. `shortest` and `unsolvable` are proofs, never guesses. */
export type Verdict =
  | { status: 'solved'; swaps: Swap[]; shortest: boolean }
  | { status: 'unsolvable' | 'unknown'; swaps: null; shortest: false };

const UNSOLVABLE: Verdict = { status: 'unsolvable', swaps: null, shortest: false };
const UNKNOWN: Verdict = { status: 'unknown', swaps: null, shortest: false };

/** Columns between empty ones. Nothing crosses an empty column, so each heap is a puzzle of its own. */
interface Heap {
  left: number;
  board: Board;
}

function heapsOf(board: Board): Heap[] {
  const foot = board[board.length - 1].join('');
  return Array.from(foot.matchAll(/[^.]+/g), ({ index, 0: { length } }) => ({
    left: index,
    board: board.map((slots) => slots.slice(index, index + length)),
  }));
}

function isLostByShape({ board }: Heap): boolean {
  const gems = gemsOf(board);
  const counts = KINDS.map((kind) => gems.filter((gem) => gem.kind === kind).length);
  return scarceKinds(board).length > 0 || !canShareOut(heightsOf(board), counts);
}

/** Sweeps ever more broadly, each time for something shorter, until a sweep is complete or work runs out. */
function solveHeap(
  { board, left }: Heap,
  { maxSwaps = Infinity, work = DEFAULT_WORK, polish = defaultPolish(gemsOf(board).length) }: SolveOptions,
): { verdict: Verdict; spent: number } {
  const sweeper = new Sweeper(Grid.of(board));
  let swaps: Swap[] | undefined;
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
function nextBreadth(breadth: number, sweepsAffordable: number): number {
  if (sweepsAffordable < 1.5) return 0;
  return Math.floor(breadth * (sweepsAffordable < 3 * GROWTH ? sweepsAffordable : GROWTH));
}

function checkClears(board: Board, swaps: readonly Swap[]): void {
  const outcome = replay(rules, { board: formatBoard(board), swaps: swaps.length }, swaps);
  if (outcome.ok && statusOf(outcome.state) === 'cleared') return;
  throw new Error(`The solver's swaps do not clear ${formatBoard(board)}.`);
}

/** Solves a board, counting swaps on it as given. Throws an `InputError` if gems float or are matched. */
export function solve(board: Board, options: SolveOptions = {}): Verdict {
  const { maxSwaps = Infinity, work = DEFAULT_WORK, polish } = options;
  const heaps = heapsOf(board).toSorted((a, b) => gemsOf(a.board).length - gemsOf(b.board).length);
  if (gemsOf(board).length > 0) checkPlayable(board);
  if (heaps.some(isLostByShape)) return UNSOLVABLE;

  const swaps: Swap[] = [];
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
