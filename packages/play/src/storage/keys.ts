// What records are kept under, and what can be told of one from that alone.
import type { Day } from '../calendar.ts';
import type { Entry } from './versions.ts';

/** A game may have a second daily, with more stars. */
export const dailyId = (day: Day, stars?: number): string => `daily:${day}${stars ? `*${stars}` : ''}`;
export const levelId = (level: string): string => `level:${level}`;
export const dayOf = (id: string): Day | undefined => /^daily:([^*]*)/.exec(id)?.[1];
export const starsOf = (id: string): number | undefined =>
  Number(/^daily:.*\*(\d)$/.exec(id)?.[1]) || undefined;

/** The query that opens a daily. */
export const dailyQuery = (day: Day, stars?: number): Record<string, string> => ({
  daily: day,
  ...(stars && { stars: String(stars) }),
});

export const puzzleKey = (game: string, slot: string): string => `${game}:puzzle:${slot}`;

/** A game's results: a volume for each year of dailies, and one record for all the rest. */
export function resultsKey(game: string, id: string): string {
  const day = dayOf(id);
  return day ? `${game}:dailies:${day.slice(0, 4)}` : `${game}:progress`;
}

/**
 * When a record that piles up was last of use: a daily, a finished board, what is known of a board,
 * a year of results or a deletion. Nothing for any other, which is always loaded.
 */
export function ageOf({ key, versions }: Entry): number | undefined {
  const year = /:dailies:(\d+)$/.exec(key)?.[1];
  if (year) return Date.UTC(Number(year) + 1, 0);
  if (!/:(puzzle:(?!level:)|known:)/.test(key)) return undefined;
  const texts = versions.flatMap(({ text }) => text ?? []);
  const isOver = /:(puzzle:daily|known):/.test(key) || texts.every((text) => text.includes('"status":"won"'));
  return isOver
    ? Math.max(0, ...texts.map((text) => Number(/"touched":(\d+)/.exec(text)?.[1] ?? 0)))
    : undefined;
}

/**
 * Where a record's text belongs. Earlier releases kept dailies' results with the rest, a second game on a
 * puzzle under `<slot>~<mark>`, and their own record beside a newer one's under `<key>@older`.
 */
export function homesOf(oldKey: string, text: string): [key: string, text: string][] {
  if (oldKey.startsWith('aside:')) return [[oldKey, text]];
  const key = oldKey.replace(/(@older)+$/, '').replace(/(:puzzle:.*)~\w+$/, '$1');
  const game = /^(.*):progress$/.exec(key)?.[1];
  if (game === undefined) return [[key, text]];
  try {
    const { version, data } = JSON.parse(text);
    const parts: Record<string, Record<string, unknown>> = {};
    for (const id of Object.keys(data)) (parts[resultsKey(game, id)] ??= {})[id] = data[id];
    return Object.entries(parts).map(([home, part]) => [home, JSON.stringify({ version, data: part })]);
  } catch {
    // It is set aside when it is read.
    return [[key, text]];
  }
}

/** The records that come by the thousand are stored together: dailies by month, and boards by how their fingerprints end. */
export const binOf = (key: string): string =>
  key.replace(/(:puzzle:daily:\d{4}-\d\d).*/, '$1').replace(/(:known:).*(..)$/, '$1$2');
