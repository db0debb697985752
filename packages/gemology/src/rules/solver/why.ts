// Why a hinted swap is the one to make. Every claim here is found by playing the moves, never guessed.
import { gemsOf, type Board } from '../board.ts';
import { accountOf, obstacleTo, swapsOf, type Account, type Swap } from '../moves.ts';
import { scarceKinds } from '../puzzle.ts';

/** A swap, the board that it is made on, and what it does there. */
export interface Turn {
  before: Board;
  swap: Swap;
  account: Account;
}

export interface Reasons {
  /** The hinted swap first. If it matches nothing, then the swaps up to the first match that depends on it. */
  line: Turn[];
  /** The largest match on offer that would leave a kind too few for a line. */
  trap?: Turn;
}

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

/** `ending` is a list of swaps that clears the board. */
export const reasonsFor = (board: Board, ending: readonly Swap[]): Reasons => ({
  line: lineOf(board, ending),
  trap: trapOn(board),
});
