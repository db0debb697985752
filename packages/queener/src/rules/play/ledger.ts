import type { Cell } from '../board.ts';
import { ALREADY_WON, isWon, queensOf, type State } from './game.ts';

export const HEARTS = 3;

/** A wrong queen. */
export interface Fault {
  cell: Cell;
  /** The queens that make her wrong, on a board with several solutions. None if she fits no solution at all. */
  beside: Cell[];
}

/** What undo never gives back. */
export interface Ledger {
  faults: Fault[];
  /** Classic's one hint is spent. */
  hinted: boolean;
  /** A hint or the coach was used on this board, in this game or before a restart. */
  helped: boolean;
  /** The clock at the last move. */
  seconds: number;
}

export const freshLedger = (): Ledger => ({ faults: [], hinted: false, helped: false, seconds: 0 });

/** A cell costs one heart at most, however often it is found wrong. */
export const heartsLeft = ({ faults }: Ledger): number =>
  Math.max(0, HEARTS - new Set(faults.map(({ cell }) => cell)).size);

/** The cells shown as wrong. One that was wrong only beside certain queens opens again when any of them goes. */
export function wrongCells(state: State, { faults }: Ledger): Cell[] {
  if (state.setup.mode !== 'classic') return [];
  const queens = queensOf(state);
  return faults
    .filter(({ cell, beside }) => !queens.includes(cell) && beside.every((queen) => queens.includes(queen)))
    .map(({ cell }) => cell);
}

export type Phase = 'playing' | 'won' | 'lost';

export function phaseOf(state: State, ledger: Ledger): Phase {
  if (state.setup.mode === 'classic' && heartsLeft(ledger) === 0) return 'lost';
  return isWon(state) ? 'won' : 'playing';
}

export const ALREADY_LOST = 'No hearts are left. Restart to try again.';

/** Why nothing can be done now, or on this cell, if that is so. */
export function barTo(state: State, ledger: Ledger, cell?: Cell): string | undefined {
  const phase = phaseOf(state, ledger);
  if (phase !== 'playing') return phase === 'won' ? ALREADY_WON : ALREADY_LOST;
  const isWrong = cell !== undefined && wrongCells(state, ledger).includes(cell);
  return isWrong ? 'That cell is already marked as wrong.' : undefined;
}

/** A restart brings new hearts and a new hint, but until the board is won it sheds neither time nor help. */
export function ledgerForRestart(state: State, ledger: Ledger): Ledger {
  return isWon(state) ? freshLedger() : { ...freshLedger(), helped: ledger.helped, seconds: ledger.seconds };
}

/** A change of mode gives nothing back, until the board is won. */
export const ledgerForModeChange = (state: State, ledger: Ledger): Ledger =>
  isWon(state) ? freshLedger() : ledger;

/** Undoing a restart returns to an earlier game on the same board, which must be no better off than the later. */
export function ledgerAfterUndoneRestart(earlier: Ledger, later: Ledger): Ledger {
  return {
    faults: heartsLeft(later) < heartsLeft(earlier) ? later.faults : earlier.faults,
    hinted: earlier.hinted || later.hinted,
    helped: earlier.helped || later.helped,
    seconds: Math.max(earlier.seconds, later.seconds),
  };
}
