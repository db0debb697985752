import * as v from 'valibot';
import type { GameHistory } from '../ecs/history.ts';
import { holds, currentRound, isSame, type Round, type Timeline } from '../timeline.ts';
import type { Cover } from './covers.ts';
import { defineRecord, type StoredRecord } from './record.ts';

export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A stored timeline's shape. One whose moves the rules refuse, or whose setup makes them throw, is damaged. */
export interface TimelineSpec<Setup, Move, Ledger> {
  history: GameHistory<Setup, Move, Ledger>;
  setup: v.GenericSchema<unknown, Setup>;
  move: v.GenericSchema<unknown, Move>;
  ledger: v.GenericSchema<unknown, Ledger>;
  /** Only for a `snapshotHistory`. */
  snapshot?: v.GenericSchema;
}

export function timelineSchema<Setup, Move, Ledger>(
  spec: TimelineSpec<Setup, Move, Ledger>,
): v.GenericSchema<unknown, Timeline<Setup, Move, Ledger>> {
  type Line = Timeline<Setup, Move, Ledger>;
  const { history, setup, move, ledger, snapshot = v.never() } = spec;
  const round = v.object({
    setup,
    base: v.optional(snapshot),
    moves: v.array(move),
    played: countSchema,
    ledger,
  });
  const shape = v.object({ rounds: v.array(round), current: countSchema }) as v.GenericSchema<unknown, Line>;
  const isPlayable = ({ rounds, current }: Line): boolean =>
    current < rounds.length &&
    rounds.every((each) => each.played <= each.moves.length && history.isSound(each));
  return v.pipe(shape, v.check(isPlayable));
}

/** A restart alone begins nothing: a puzzle that was won and set up again is still finished. */
export function standingOf<Setup, Move, Ledger>(
  history: GameHistory<Setup, Move, Ledger>,
  timeline: Timeline<Setup, Move, Ledger>,
  status = history.statusOf(currentRound(timeline)),
): Cover['status'] {
  if (status !== 'playing') return status;
  const isBegun = ({ setup, moves, base, ledger }: Round<Setup, Move, Ledger>): boolean =>
    moves.length > 0 || base !== undefined || !isSame(ledger, history.freshLedger(setup));
  const last = timeline.rounds.findLastIndex(isBegun);
  if (last < 0) return 'fresh';
  return last < timeline.current && history.statusOf(timeline.rounds[last]) === 'won' ? 'won' : 'playing';
}

/** One timeline under one key, for a workbench that has no list of puzzles. Use it with `autosave`. */
export function defineTimeline<Setup, Move, Ledger>(
  spec: TimelineSpec<Setup, Move, Ledger> & { key: string; label: string },
): StoredRecord<Timeline<Setup, Move, Ledger> | null> {
  return defineRecord<Timeline<Setup, Move, Ledger> | null>({
    key: spec.key,
    label: spec.label,
    version: 1,
    schema: timelineSchema(spec),
    empty: null,
    merge: (mine, theirs) =>
      (mine && theirs && (holds(mine, theirs) ? mine : holds(theirs, mine) ? theirs : undefined)) ??
      undefined,
  });
}
