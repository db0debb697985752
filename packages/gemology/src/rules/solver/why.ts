// Why a hinted swap is the one to make. Every claim here is found by playing the moves, never guessed.
import { replay } from '@parlour/play';
import { gemsOf, type Board, type Cell } from '../board.ts';
import {
  accountOf,
  cellsOf,
  obstacleTo,
  swapped,
  swapsOf,
  type Account,
  type Move,
  type Swap,
} from '../moves.ts';
import { rules, scarceKinds, strandedCells, type Setup } from '../puzzle.ts';
import { hint, type Hint } from './hint.ts';

/** A swap, the board that it is made on, and what it does there. */
export interface Turn {
  before: Board;
  swap: Swap;
  account: Account;
}

/** One step of Show why: a table that might be, with some cells marked. A `loss` is what a `trap` leaves. */
interface Slide {
  type: 'swap' | 'trap' | 'loss';
  turn: Turn;
  board: Board;
  cells: Cell[];
}

export interface Reasons {
  /** The hinted swap first. If it matches nothing, then the swaps up to the first match that depends on it. */
  line: Turn[];
  /** The largest match on offer that would leave a kind too few for a line. */
  trap?: Turn;
  slides: Slide[];
}

export interface Question {
  setup: Setup;
  moves: readonly Move[];
  known?: readonly Move[];
}

export type ReasonedHint = (Hint & { type: 'swap' } & Reasons) | Exclude<Hint, { type: 'swap' }>;

const turnOf = (before: Board, swap: Swap): Turn => ({ before, swap, account: accountOf(before, swap) });

const takenBy = ({ waves }: Account): string => JSON.stringify(waves.map(({ vanished }) => vanished));

/** Plays the rest with the first swap and without it, until a match comes out differently. */
function lineOf(board: Board, [first, ...rest]: readonly Swap[]): Turn[] {
  const line = [turnOf(board, first)];
  if (line[0].account.waves.length > 0) return line;
  let without = board;
  for (const swap of rest) {
    const turn = turnOf(line[line.length - 1].account.board, swap);
    const other = obstacleTo(without, swap) ? undefined : accountOf(without, swap);
    line.push(turn);
    if (turn.account.waves.length > 0 && (!other || takenBy(other) !== takenBy(turn.account))) return line;
    without = other?.board ?? without;
  }
  return line.slice(0, 1);
}

function trapOn(board: Board): Turn | undefined {
  const [largest] = swapsOf(board)
    .map((swap) => turnOf(board, swap))
    .filter(({ account }) => scarceKinds(account.board).length > 0)
    .toSorted((a, b) => gemsOf(a.account.board).length - gemsOf(b.account.board).length);
  return largest;
}

/** The table just after a swap, with what is about to vanish marked, or else the two gems. */
function slideOf(type: Slide['type'], turn: Turn): Slide {
  const cells = turn.account.waves[0]?.vanished.map(({ cell }) => cell) ?? cellsOf(turn.swap);
  return { type, turn, board: swapped(turn.before, turn.swap), cells };
}

function trapSlides(turn: Turn): Slide[] {
  const { board } = turn.account;
  return [slideOf('trap', turn), { type: 'loss', turn, board, cells: strandedCells(board) }];
}

export function reasonedHint({ setup, moves, known }: Question): ReasonedHint {
  const found = hint(setup, moves, known);
  if (found.type !== 'swap') return found;
  const { board } = replay(rules, setup, moves).state;
  const [line, trap] = [lineOf(board, found.plan.slice(moves.length) as Swap[]), trapOn(board)];
  const slides = [...(trap ? trapSlides(trap) : []), ...line.map((turn) => slideOf('swap', turn))];
  return { ...found, line, trap, slides };
}
