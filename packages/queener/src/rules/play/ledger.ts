import type { Result } from '@parlour/play';
import type { Cell } from '../board.ts';
import { firmQueensOf, isWon, type State } from './game.ts';
import type { Refusal } from './moves.ts';

export const HEARTS = 3;

/** A wrong queen. */
export interface Miss {
  cell: Cell;
  /** The queens that make her wrong, on a board with several solutions. None if she fits no solution at all. */
  beside: Cell[];
}

/** What undo never gives back. */
export interface Ledger {
  faults: Miss[];
  /** Classic's one hint is spent. */
  hinted: boolean;
  /** A hint or the coach was used on this board, in this game or before a restart. */
  helped: boolean;
  /** The clock at the last move. */
  seconds: number;
  /** A heart was lost before a restart. */
  slipped?: boolean;
  /** The clock at the restart that began this round. */
  began?: number;
  /** The player gave up and was shown the answer, which ends this round. */
  shown?: boolean;
}

export const freshLedger = (): Ledger => ({ faults: [], hinted: false, helped: false, seconds: 0 });

/** A cell costs one heart at most, however often it is found wrong. */
export const heartsLeft = ({ faults }: Ledger): number =>
  Math.max(0, HEARTS - new Set(faults.map(({ cell }) => cell)).size);

/** The cells shown as wrong. One that was wrong only beside certain queens opens again when any of them goes. */
export function wrongCells(state: State, { faults }: Ledger): Cell[] {
  if (state.mode !== 'classic') return [];
  const queens = firmQueensOf(state);
  return faults
    .filter(({ cell, beside }) => !queens.includes(cell) && beside.every((queen) => queens.includes(queen)))
    .map(({ cell }) => cell);
}

export type Phase = 'playing' | 'won' | 'lost';

export function phaseOf(state: State, ledger: Ledger): Phase {
  if (ledger.shown || (state.mode === 'classic' && heartsLeft(ledger) === 0)) return 'lost';
  return isWon(state) ? 'won' : 'playing';
}

/** Why nothing can be done now, or on this cell, if that is so. */
export function barTo(state: State, ledger: Ledger, cell?: Cell): Refusal | undefined {
  if (ledger.shown) return 'shown';
  const phase = phaseOf(state, ledger);
  if (phase !== 'playing') return phase;
  return cell !== undefined && wrongCells(state, ledger).includes(cell) ? 'wrong' : undefined;
}

const hasSlipped = ({ faults, slipped = false }: Ledger): boolean => slipped || faults.length > 0;

/** A restart brings new hearts and a new hint, but until the board is won it sheds no time, help or slip. */
export function pastRestart(ledger: Ledger): Ledger {
  const { helped, seconds } = ledger;
  return { ...freshLedger(), helped, seconds, began: seconds, slipped: hasSlipped(ledger) || undefined };
}

export const ledgerForRestart = (state: State, ledger: Ledger): Ledger =>
  isWon(state) ? freshLedger() : pastRestart(ledger);

/** One go at a board, made no better off than another. */
export function carry(ledger: Ledger, other: Ledger): Ledger {
  return {
    ...ledger,
    faults: heartsLeft(other) < heartsLeft(ledger) ? other.faults : ledger.faults,
    hinted: ledger.hinted || other.hinted,
    helped: ledger.helped || other.helped,
    seconds: Math.max(ledger.seconds, other.seconds),
    slipped: ledger.slipped || other.slipped,
  };
}

/** Of a game that is won. Without hearts among its facts, it was Relaxed. */
export function resultOf({ mode, board, setup }: State, ledger: Ledger): Result {
  return {
    score: ledger.seconds,
    isTime: true,
    assisted: ledger.helped,
    perfect: mode === 'classic' && !hasSlipped(ledger) && !ledger.helped,
    size: board.size,
    stars: board.stars,
    difficulty: setup.difficulty ?? undefined,
    facts: mode === 'classic' ? { hearts: heartsLeft(ledger) } : undefined,
  };
}
