import { trait } from 'koota';
import type { Play } from '../game.ts';
import type { Rules } from '../rules.ts';

/** A board as an editor opens and keeps it, finished or not. A game adds fields of its own. */
export interface Sheet {
  name: string;
  board: string;
  /** The kept board that a draft was opened from. */
  id?: string;
  /** Tells apart drafts that began alike. */
  take?: number;
}

/** What undo leaves alone: the kept board that Keep replaces, and a name given since the draft was opened. */
export interface DraftLedger {
  keptAs?: string;
  name?: string;
}

/** Editing as a game that never ends, so that it has the games' undo, saving and sync. */
export const drafting = <Setup, State, Edit, Reason>(
  rules: Rules<Setup, State, Edit, Reason>,
): Play<Setup, State, Edit, DraftLedger> & Rules<Setup, State, Edit, Reason> => ({
  ...rules,
  freshLedger: () => ({}),
  carry: (ledger, other) => ({ ...other, ...ledger }),
  status: () => 'playing',
  result: () => undefined,
});

/** What the solver made of a board. There is no finding if it was stopped. */
export const Assessment = trait((): { board?: string; finding?: unknown } => ({}));
