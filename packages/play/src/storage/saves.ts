import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import type { GameHistory } from '../ecs/history.ts';
import { fingerprint } from '../random.ts';
import { currentRound, type Timeline } from '../timeline.ts';
import { coverSchema } from './covers.ts';
import { mergeKept, type Kept } from './games.ts';
import { dayOf, levelId, puzzleKey, resultsKey } from './keys.ts';
import { whenLoaded } from './shelf.ts';
import { firstSaves } from './firstSaves.ts';
import { placeOf } from './place.ts';
import { defineRecord, type RecordSource, type StoredRecord } from './record.ts';
import { timelineSchema, type TimelineSpec } from './timelines.ts';
import { knowledgeOf, knownAt, knownKey, type Knowledge } from './known.ts';
import { leftToRight } from '../words.ts';

/** One of the game's levels, or else any board by its text. A `variant` is kept apart, but shares its result. */
type Identity = ({ level: string } | { board: string }) & { variant?: string };

interface SavesSpec<Setup, Move, Ledger> extends TimelineSpec<Setup, Move, Ledger> {
  game: string;
  title: string;
  identify(setup: Setup): Identity;
  /** The same text for the same board under any identity. Left out by a game that has no answer to give away. */
  boardOf?(setup: Setup): string;
  /** Names a puzzle in lists and notices. */
  nameOf(setup: Setup): string;
  /** A stored setup, under the title and the like that it has now come with. */
  relabel?(stored: Setup, given: Setup): Setup;
  /** Takes the English out of a setup that was stored before version 3, keeping any facts that only it held. */
  unworded?(setup: Record<string, unknown>): unknown;
  /** Reads a version 1 save, where that was not a timeline of these shapes. */
  firstVersion?: v.GenericSchema<unknown, Timeline<Setup, Move, Ledger>>;
}

/** A game's saves: every puzzle begun, each in a slot of its own. */
export interface Saves<Setup, Move, Ledger> extends Required<RecordSource> {
  game: string;
  title: string;
  history: GameHistory<Setup, Move, Ledger>;
  nameOf(setup: Setup): string;
  relabel?(stored: Setup, given: Setup): Setup;
  /** What a puzzle's result is filed under, and the slot that it is kept in. */
  locate(setup: Setup): { id: string; slot: string };
  slot(slot: string): StoredRecord<Kept<Setup, Move, Ledger> | null>;
  knowledge(setup: Setup): Knowledge | undefined;
  /** Calls `then` once this slot and its result can be read: at once, but for a puzzle of long ago. */
  whenLoaded<Value>(slot: string, then: () => Value): Value | Promise<Value>;
}

export function defineSaves<Setup, Move, Ledger>(
  spec: SavesSpec<Setup, Move, Ledger>,
): Saves<Setup, Move, Ledger> {
  type Puzzle = Kept<Setup, Move, Ledger>;
  const { game, title, history, nameOf } = spec;
  const timeline = timelineSchema(spec);
  const schema = v.object({ ...coverSchema.entries, timeline, others: v.optional(v.array(timeline)) });

  function unworded(old: unknown): unknown {
    const { rounds, current } = old as Timeline<Record<string, unknown>>;
    return {
      rounds: rounds.map((round) => ({ ...round, setup: spec.unworded?.(round.setup) ?? round.setup })),
      current,
    };
  }

  function locate(setup: Setup): { id: string; slot: string } {
    const identity = spec.identify(setup);
    const id = 'level' in identity ? levelId(identity.level) : `board:${fingerprint(identity.board)}`;
    return { id, slot: identity.variant ? `${id}:${identity.variant}` : id };
  }

  const slot = (name: string): StoredRecord<Puzzle | null> =>
    defineRecord<Puzzle | null>({
      key: puzzleKey(game, name),
      label: t`Your saved ${title} game`,
      version: 3,
      migrations: { 2: (kept) => ({ ...(kept as Puzzle), timeline: unworded((kept as Puzzle).timeline) }) },
      schema,
      empty: null,
      glance: (data) => v.is(coverSchema, data) && data.status === 'won',
      merge(mine, theirs, report) {
        if (!mine || !theirs) return mine ?? theirs;
        const both = mergeKept(history, mine, theirs);
        const day = dayOf(mine.id);
        const label = day
          ? t`${title}, the daily of ${{ day: leftToRight(day) }}`
          : `${title}, ${nameOf(currentRound(mine.timeline).setup)}`;
        if ((both.others?.length ?? 0) > (mine.others?.length ?? 0)) report({ name: label, kept: 'both' });
        return both;
      },
    });

  const first = firstSaves({
    game,
    title,
    history,
    locate,
    slot,
    schema: spec.firstVersion ?? v.pipe(v.unknown(), v.transform(unworded), timeline),
  });
  const prefix = puzzleKey(game, '');
  return {
    game,
    title,
    history,
    nameOf,
    relabel: spec.relabel,
    locate,
    slot,
    knowledge: (setup) => spec.boardOf && knowledgeOf(game, spec.boardOf(setup)),
    whenLoaded: (name, then) => whenLoaded([puzzleKey(game, name), resultsKey(game, name)], then),
    upgrade: first.upgrade,
    recordFor: (key) =>
      key.startsWith(prefix)
        ? slot(key.slice(prefix.length))
        : key.startsWith(knownKey(game))
          ? knownAt(key)
          : (placeOf(game).recordFor(key) ?? first.recordFor(key)),
  };
}
