import type { Round, Timeline } from '@parlour/play';
import { snapshotHistory, type Status as Standing } from '@parlour/play/ecs';
import type { Content } from '../rules/index.ts';
import { makeMove, type Move, type Refusal } from './moves.ts';
import { keep, openingOf, restore, snapshot, type KeptSnapshot } from './snapshot.ts';
import { runTick } from './systems/index.ts';
import { Settlement, type Status } from './traits.ts';

export interface Help {
  hinted: boolean;
}

/** A move and the ticks that ran after it. */
export interface Step {
  move?: Move;
  ran: number;
  end?: 'won' | 'lost';
}

export type Attempt = Round<Content, Step, Help>;
export type Attempts = Timeline<Content, Step, Help>;

/** An hour, at two ticks a second. */
export const HORIZON = 7200;

const standingOf = (status: Status): Standing => (status === 'ongoing' ? 'playing' : status);

export const history = snapshotHistory<Content, KeptSnapshot, Move, Help, Refusal>({
  freshLedger: () => ({ hinted: false }),
  start: openingOf,
  snapshot: (world) => keep(snapshot(world)),
  restore,
  apply: makeMove,
  tick: runTick,
  status: (world) => standingOf(world.get(Settlement)!.status),
  statusAt: ({ status }) => standingOf(status),
  horizon: HORIZON,
});
