import { trait } from 'koota';
import type { Board, Cell } from '../rules/board.ts';
import type { Mark, Mode } from '../rules/play/game.ts';
import type { Phase } from '../rules/play/ledger.ts';

// One entity for each cell, in the game and in the editor.
export const Square = trait(() => ({ index: 0, region: 0 }));

export interface Standing {
  mark: Mark;
  isWrong: boolean;
  /** A queen on the board rules it out. */
  isAttacked: boolean;
  /** It lies in a row, column or region where a rule is broken. */
  isDisputed: boolean;
  /** Its part in a trial: the queen supposed, or a mark that follows from her. */
  pencil?: 'supposed' | 'following';
  /** What the answer has here, once that is on show. */
  answer?: Mark;
}

/** The answer covers the player's own marks. */
export const asSeen = (standing: Standing): Standing =>
  standing.answer
    ? { mark: standing.answer, isWrong: false, isAttacked: false, isDisputed: false }
    : standing;

export const Marking = trait((): Standing => ({
  mark: 'empty',
  isWrong: false,
  isAttacked: false,
  isDisputed: false,
}));

export interface Light {
  /** Its part in what the coach is saying. A band is what the evidence is counted against. */
  part?: 'evidence' | 'target' | 'band';
  /** The 2×2 block that it is counted in, from 1. */
  block?: number;
  /** A mark that the coach proposes or supposes. */
  ghost?: 'cross' | 'queen';
}
export const Spotlight = trait((): Light => ({}));

// On the world.
export const Layout = trait((): Board => ({ size: 0, regions: [] }));
export const Status = trait((): { phase: Phase; hearts: number; queens: number; isShown?: boolean } => ({
  phase: 'playing',
  hearts: 0,
  queens: 0,
}));
/** The mode in force, and the queens that Classic has passed already. */
export const Manner = trait((): { mode: Mode; accepted: readonly Cell[] } => ({
  mode: 'classic',
  accepted: [],
}));
/** The cells marked in pencil, the supposed queen first. */
export const Trial = trait((): { cells: readonly Cell[] } => ({ cells: [] }));
/** Runs on from the ledger's time. `since` names the board and time that it last set out from. */
export const Clock = trait(() => ({ since: '', seconds: 0 }));

/** The cells that a drag will change when it ends. */
export const Stroke = trait((): { cells: readonly Cell[] } => ({ cells: [] }));
/** What a single click or tap puts down. */
export type ToolName = 'cross' | 'queen' | 'suppose';
export const Tool = trait((): { mark: ToolName } => ({ mark: 'cross' }));
