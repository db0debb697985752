// Finding things by the names on show, so in whatever language those are.
import { addDays, isDay, type Day } from '@parlour/play';
import { i18n } from '@parlour/play/language';
import { formatDay } from '@parlour/play/words';

/** Without case or accents. A number is a word by itself, in Western digits and with no ordinal's ending. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}’']|(?<=\d)(?:st|nd|rd|th|er)\b/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .match(/\p{L}+|\d+/gu) ?? [];

const isNumber = (word: string): boolean => /^\d/.test(word);

/** "Level 1" is not level 12, and Chinese and Japanese put no spaces between words. */
const isAmong = (words: string[], part: string): boolean =>
  words.some((word) =>
    isNumber(part) ? word === part : part >= '\u3040' ? word.includes(part) : word.startsWith(part),
  );

/** The entries in which every word typed begins a word. A whole name comes first, then one that begins so. */
export function search<Entry extends { label: string; kind: string }>(
  entries: Entry[],
  query: string,
): Entry[] {
  const wanted = wordsOf(query);
  const typed = wanted.join(' ');
  const ranked = entries.flatMap((entry) => {
    const name = wordsOf(entry.label).join(' ');
    const words = wordsOf(`${entry.label} ${entry.kind}`);
    return wanted.every((part) => isAmong(words, part))
      ? { entry, rank: name === typed ? 0 : name.startsWith(typed) ? 1 : 2 }
      : [];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}

/** So that one letter does not bring up a week of dailies. */
const SHORTEST_NAME = 3;

/**
 * The days up to today that a query may mean, the latest first, and its other words. It reads "yesterday", a
 * weekday of the past week, "25 Dec", "25/12/2026" and "2026-12-25". "3/4" is both days, each shown in words.
 */
export function daysIn(query: string, today: Day): { day: Day; rest: string }[] {
  const words = wordsOf(query);
  const letters = words.filter((word) => !isNumber(word));
  const year = words.find((word) => /^\d{4}$/.test(word));
  const numbers = words.filter((word) => isNumber(word) && word !== year).map(Number);
  const naming = (name: string): string[] => {
    const own = wordsOf(name);
    return letters.filter((part) => (part.length < SHORTEST_NAME ? own.includes(part) : isAmong(own, part)));
  };
  const reading = (day: Day, name: string): { day: Day; rest: string } => ({
    day,
    rest: letters.filter((part) => !naming(name).includes(part)).join(' '),
  });

  if (words.length === letters.length) {
    const yesterday = new Intl.RelativeTimeFormat(i18n.locale, { numeric: 'auto' }).format(-1, 'day');
    return [1, 2, 3, 4, 5, 6, 7].flatMap((ago) => {
      const day = addDays(today, -ago);
      const name = `${formatDay(day, { weekday: 'long' })} ${ago === 1 ? yesterday : ''}`;
      return naming(name).length > 0 ? reading(day, name) : [];
    });
  }

  const [first, second] = numbers;
  const latest = year && year < today.slice(0, 4) ? `${year}-12-31` : today;
  if (!isDay(latest) || numbers.length > 2) return [];
  const days = Array.from({ length: 366 }, (_, ago) => addDays(latest, -ago)).filter((day, ago) =>
    year ? day.startsWith(year) : ago === 0 || day.slice(4) !== today.slice(4),
  );
  return days.flatMap((day) => {
    const [month, date] = day.split('-').slice(1).map(Number);
    const isMeant =
      second === undefined
        ? date === first && naming(formatDay(day, { month: 'long' })).length > 0
        : (month === first && date === second) || (words[0] !== year && date === first && month === second);
    return isMeant ? reading(day, formatDay(day, { dateStyle: 'full' })) : [];
  });
}
