// A game's lifetime of dailies in brief, so that streaks and Statistics need none of the cold volumes of results.
// It is derived from them on each device, and stored in the same transaction as the change that it follows.
import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { dayOfYear, isDay, type Day } from '../calendar.ts';
import { keysUnder } from './database.ts';
import { dailyId, dayOf, resultsKey, starsOf } from './keys.ts';
import { isOnTime, resultOf, resultsWith } from './progress.ts';
import { defineRecord, type StoredRecord } from './record.ts';
import { shelfDatabase, storedKeys, versionsAt, watchShelf, whenLoaded } from './shelf.ts';
import { sumOf, tallyOf, type Tally } from './tally.ts';
import { hasSeen, seenBy, type Version } from './versions.ts';

export const MARKS = { onTime: 'o', late: 'l', unsolved: ' ' } as const;

/** `seen` says which state of the year's volume it was made from. */
interface Year extends Tally, Pick<Version, 'seen'> {
  /** One of `MARKS` for each day from 1 January to the last that is solved. */
  days: string;
  /** The same for the daily with stars. */
  starred?: string;
}

export type Almanac = Record<string, Year>;

const almanacs = new Map<string, StoredRecord<Almanac>>();

function merge(mine: Almanac, theirs: Almanac): Almanac {
  const later = Object.entries(theirs).filter(([year, their]) => !mine[year] || hasSeen(their, mine[year]));
  return { ...mine, ...Object.fromEntries(later) };
}

export function almanacOf(game: string): StoredRecord<Almanac> {
  const record =
    almanacs.get(game) ??
    defineRecord<Almanac>({
      key: `${game}:almanac`,
      label: t`The summary of your dailies`,
      version: 1,
      // Every page reads it as it opens, and it never comes from elsewhere, so a glance will do.
      schema: v.record(
        v.string(),
        v.custom<Year>((year) => typeof (year as Year).days === 'string'),
      ),
      empty: {},
      merge,
      secret: true,
    });
  almanacs.set(game, record);
  return record;
}

export const isDailySolved = (game: string, day: Day): boolean =>
  resultOf(game, dailyId(day)) !== undefined ||
  (almanacOf(game).read()[day.slice(0, 4)]?.days[dayOfYear(day)] ?? MARKS.unsolved) !== MARKS.unsolved;

/** Drops the recent results that later ones have displaced, or a century's would be kept. */
function pruned(almanac: Almanac): Almanac {
  const wanted = new Set(sumOf(Object.values(almanac)).series.flatMap(({ recent }) => recent));
  const years = Object.entries(almanac).map(([name, year]) => {
    const series = year.series.map((one) => ({ ...one, recent: one.recent.filter((at) => wanted.has(at)) }));
    return [name, { ...year, series }];
  });
  return Object.fromEntries(years);
}

/** Brings the almanac up to date with the record at `key`, if that is a volume. */
function enter(key: string): void {
  const [, game, year] = /^([^:]+):dailies:(\d{4})$/.exec(key) ?? [];
  // A volume that did not load must not be entered as an empty year.
  if (!game || versionsAt(key).length === 0) return;
  const seen = seenBy(versionsAt(key));
  const entered = almanacOf(game).read()[year];
  if (entered && hasSeen(entered, { seen })) return;
  const results = resultsWith(game, dailyId(year)).read();
  function marksOf(isStarred: boolean): string {
    const marks: string[] = [];
    for (const [id, best] of Object.entries(results)) {
      const day = dayOf(id) ?? '';
      if (isDay(day) && Boolean(starsOf(id)) === isStarred)
        marks[dayOfYear(day)] = isOnTime(day, best) ? MARKS.onTime : MARKS.late;
    }
    return Array.from(marks, (mark) => mark ?? MARKS.unsolved).join('');
  }
  const made = {
    seen,
    days: marksOf(false),
    starred: marksOf(true) || undefined,
    ...tallyOf(Object.values(results)),
  };
  almanacOf(game).update((almanac) => pruned({ ...almanac, [year]: made }));
}

/** Call it before the shelf opens, so that it hears of every volume, from whatever source. */
export const keepAlmanacs = (): (() => void) => watchShelf(enter);

/** Makes again any year that the almanac has lost. */
export async function mendAlmanac(game: string): Promise<void> {
  const prefix = resultsKey(game, dailyId('0000')).slice(0, -4);
  const db = shelfDatabase();
  const stored = db && (await keysUnder(db, prefix));
  const almanac = almanacOf(game).read();
  const lost = (stored ?? storedKeys(prefix)).filter((key) => !almanac[key.slice(prefix.length)]);
  await whenLoaded(lost, () => lost.forEach(enter));
}
