// Version 1 kept all of a game's puzzles on one timeline, and one more for each link and daily.
import { t } from '@lingui/core/macro';
import type * as v from 'valibot';
import type { GameHistory } from '../ecs/history.ts';
import type { Timeline } from '../timeline.ts';
import { seal } from './envelope.ts';
import type { Kept } from './games.ts';
import { dailyId } from './keys.ts';
import { stranger } from './versions.ts';
import { movedOn, placeOf } from './place.ts';
import { defineRecord, readVersions, type RecordSource, type StoredRecord } from './record.ts';
import { storedKeys, versionsAt } from './shelf.ts';
import { standingOf } from './timelines.ts';

interface Heir<Setup, Move, Ledger> {
  game: string;
  title: string;
  history: GameHistory<Setup, Move, Ledger>;
  schema: v.GenericSchema<unknown, Timeline<Setup, Move, Ledger>>;
  locate(setup: Setup): { id: string; slot: string };
  slot(slot: string): StoredRecord<Kept<Setup, Move, Ledger> | null>;
}

function readKey(game: string, key: string): { link?: string; day?: string } | undefined {
  const match = /^:save(?::link:(?<link>[^@]+)|:daily:(?<day>[^@]+))?$/.exec(key.slice(game.length));
  return key.startsWith(game) && match ? { ...match.groups } : undefined;
}

const keysOf = (game: string): string[] => storedKeys(`${game}:save`).filter((key) => readKey(game, key));

export const hasFirstSaves = (game: string): boolean => keysOf(game).length > 0;

export function firstSaves<Setup, Move, Ledger>(heir: Heir<Setup, Move, Ledger>): Required<RecordSource> {
  type Line = Timeline<Setup, Move, Ledger>;
  const { game, history } = heir;

  function absorb(key: string, { rounds, current }: Line): void {
    const { link, day } = readKey(game, key) ?? {};
    const homes = rounds.map(({ setup }) =>
      day ? { id: dailyId(day), slot: dailyId(day) } : heir.locate(setup),
    );
    for (const [slot, { id }] of new Map(homes.map((home) => [home.slot, home]))) {
      const own = [...rounds.keys()].filter((at) => homes[at].slot === slot);
      const timeline = {
        rounds: own.map((at) => rounds[at]),
        current: Math.max(
          0,
          own.findLastIndex((at) => at <= current),
        ),
      };
      const links = link && homes[current].slot === slot ? [link] : undefined;
      // Their ages are unknown, but for a daily's; they keep their order.
      const touched = (day && Date.parse(day)) || own[timeline.current];
      const record = heir.slot(slot);
      record.absorb(
        stranger(seal(record.spec, { id, status: standingOf(history, timeline), touched, links, timeline })),
        () => {},
      );
    }
    if (link || day) return;
    const slots = homes.map(({ slot }) => slot);
    placeOf(game).update((place) => {
      if (place.at >= 0) return place;
      const here = slots.slice(0, current + 1).reduce(movedOn, place);
      return { ...slots.slice(current + 1).reduce(movedOn, here), at: here.at };
    });
  }

  const recordAt = (key: string): StoredRecord<Line | null> =>
    defineRecord<Line | null>({
      key,
      label: t`Your saved ${heir.title} game`,
      version: 1,
      schema: heir.schema,
      empty: null,
      merge: (mine) => mine,
    });

  function upgrade(): void {
    for (const key of keysOf(game).sort()) {
      // Two versions of one are two games, which only their puzzles can join.
      for (const version of versionsAt(key)) {
        const { value } = readVersions(recordAt(key).spec, [version]);
        if (value) absorb(key, value);
      }
      recordAt(key).clear();
    }
  }

  /** A save that has been read is no longer in version 1's shape, so it goes straight to its puzzles. */
  function passingOn(key: string): StoredRecord<Line | null> {
    const record = recordAt(key);
    const write = (line: Line | null): void => void (line && absorb(key, line));
    return { ...record, write, absorb: (version) => write(readVersions(record.spec, [version]).value) };
  }

  return { upgrade, recordFor: (key) => (readKey(game, key) ? passingOn(key) : undefined) };
}
