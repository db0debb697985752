import type { Day } from './calendar.ts';

const LOCALE = 'en-GB';

// Made on first use and kept, as each takes milliseconds to make.
const lists: Record<string, Intl.ListFormat> = {};
const dates: Record<string, Intl.DateTimeFormat> = {};

/** "1 move", "3 moves". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly (string | number)[], word: 'and' | 'or' = 'and'): string {
  lists[word] ??= new Intl.ListFormat(LOCALE, { type: word === 'or' ? 'disjunction' : 'conjunction' });
  return lists[word].format(items.map(String));
}

/** "25 December 2026", or the parts that are asked for. */
export function formatDay(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  const style = JSON.stringify(parts);
  dates[style] ??= new Intl.DateTimeFormat(LOCALE, { ...parts, timeZone: 'UTC' });
  return dates[style].format(new Date(day));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "0:07", "12:30". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
