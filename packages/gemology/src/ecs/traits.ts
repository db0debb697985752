import { trait } from 'koota';
import type { Cell, Kind, KindCount, Slot } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import type { Status } from '../rules/puzzle.ts';

// One entity for each slot of the table.
export const Socket = trait(() => ({ index: 0 }));
export const Holds = trait((): { slot: Slot } => ({ slot: '.' }));
export const IsSelected = trait();
export const IsHinted = trait();
/** Its gem is of a scarce kind or, in the designer, part of any fault. */
export const IsFlagged = trait();

/** What a slot shows in place of its gem, while Show why is on a slide. */
export const Supposed = trait((): { slot: Slot; mark?: 'marked' | 'lost' } => ({ slot: '.' }));

/** On a slot or a matched gem: where the gem was before the last move, after the swap, and after each wave. */
export const Journey = trait((): { stops: Cell[] } => ({ stops: [] }));

/** One entity for each gem that the last move took, until it has been seen to go. */
export const Matched = trait((): { kind: Kind } => ({ kind: 'D' }));

// On the world.
/** The kinds on the table, each with its count. */
export const Stock = trait((): { kinds: KindCount[] } => ({ kinds: [] }));
export const Tally = trait((): { used: number; allowance: number; total: number; status: Status } => ({
  used: 0,
  allowance: 0,
  total: 0,
  status: 'playing',
}));
/** Present while a move, numbered within its round, is being shown. The slots already hold its outcome. */
export const Cascade = trait(() => ({ move: 0, waves: 0 }));
/** The next gem chosen is lifted, not selected. */
export const Tweezers = trait(() => ({ isInHand: false }));
/** The winning game behind the last hint, so that the next hint carries on with it. */
export const Plan = trait((): { moves?: readonly Move[] } => ({}));
/** Present once the table itself has been clicked, until anything else is done. */
export const ResetOffer = trait(() => ({}));
/** The part of the table that is drawn. It reaches to the foot. Without it, all is drawn. */
export const Frame = trait(() => ({ top: 0, left: 0, right: 0 }));
