// Version 1 kept all of a game's puzzles on one timeline, and one more for each link and daily.
import { t } from '@lingui/core/macro';
import type * as v from 'valibot';
import type { GameHistory } from '../ecs/history.ts';
import type { Timeline } from '../timeline.ts';
import { dailyId, type Cover } from './covers.ts';
import { movedOn, placeOf } from './place.ts';
import { defineRecord, usualKey, type RecordSource, type Report, type StoredRecord } from './record.ts';
import { hasRoomFor, hasUnsavedText, readText, storedKeys } from './shelf.ts';
import { standingOf } from './timelines.ts';

interface Heir<Setup, Move, Ledger> {
  game: string;
  title: string;
  history: GameHistory<Setup, Move, Ledger>;
  schema: v.GenericSchema<unknown, Timeline<Setup, Move, Ledger>>;
  locate(setup: Setup): { id: string; slot: string };
  absorb(slot: string, kept: Cover & { timeline: Timeline<Setup, Move, Ledger> }, report: Report): string;
}

function readKey(game: string, key: string): { link?: string; day?: string } | undefined {
  const match = /^:save(?::link:(?<link>[^@]+)|:daily:(?<day>[^@]+))?$/.exec(key.slice(game.length));
  return key.startsWith(game) && match ? { ...match.groups } : undefined;
}

const keysOf = (game: string): string[] =>
  storedKeys(`${game}:save`)
    .map(usualKey)
    .filter((key) => readKey(game, key));

export const hasFirstSaves = (game: string): boolean => keysOf(game).length > 0;

export function firstSaves<Setup, Move, Ledger>(heir: Heir<Setup, Move, Ledger>): Required<RecordSource> {
  type Line = Timeline<Setup, Move, Ledger>;
  const { game, history } = heir;

  function absorb(key: string, { rounds, current }: Line, report: Report): void {
    const { link, day } = readKey(game, key) ?? {};
    const homes = rounds.map(({ setup }) =>
      day ? { id: dailyId(day), slot: dailyId(day) } : heir.locate(setup),
    );
    const keptIn = new Map<string, string>();
    for (const { id, slot } of homes) {
      if (keptIn.has(slot)) continue;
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
      keptIn.set(
        slot,
        heir.absorb(slot, { id, status: standingOf(history, timeline), touched, links, timeline }, report),
      );
    }
    if (link || day) return;
    const slots = homes.map(({ slot }) => keptIn.get(slot) ?? slot);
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
      absorb: (line, report) => void (line && absorb(key, line, report)),
    });

  function upgrade(): void {
    const found = keysOf(game)
      .sort()
      .flatMap((key) => {
        const record = recordAt(key);
        const line = record.read();
        return line
          ? { key, record, line, isSpare: key !== `${game}:save` && standingOf(history, line) === 'won' }
          : [];
      });
    // Finished links and dailies come first, the oldest leading, as they are what can give way to the rest.
    for (const { key, record, line, isSpare } of found.sort(
      (a, b) => Number(b.isSpare) - Number(a.isSpare),
    )) {
      const givesWay = isSpare && !hasRoomFor(2 * (readText(key)?.length ?? 0));
      if (!givesWay) absorb(key, line, () => {});
      if (givesWay || !hasUnsavedText()) record.clear();
    }
  }

  return { upgrade, recordFor: (key) => (readKey(game, key) ? recordAt(key) : undefined) };
}
