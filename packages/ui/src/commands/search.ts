// Finding things by the names on show, so in whatever language those are.
import { t } from '@lingui/core/macro';
import { addDays, isDay, type Day } from '@parlour/play';
import { i18n } from '@parlour/play/language';
import { formatDay, westernDigits } from '@parlour/play/words';

/** Letters that people type for one another. */
const ALIKE: Record<string, string> = { ß: 'ss', œ: 'oe', ة: 'ه', ى: 'ي', ی: 'ي', ک: 'ك' };

/**
 * Without case or accents, and with katakana as hiragana. A number is a word by itself, in Western digits and
 * with no ordinal's ending, and so is a run of Chinese or Japanese.
 */
const wordsOf = (text: string): string[] =>
  westernDigits(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}’'ʼـ]|(?<=\d)(?:st|nd|rd|th|er)\b/gu, '')
    .replace(/[ßœةىیک]/g, (letter) => ALIKE[letter])
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .match(/[ぁ-ゖー一-鿿]+|[^\P{L}ぁ-ゖー一-鿿]+|\d+/gu) ?? [];

const isNumber = (word: string): boolean => /^\d/.test(word);

/** "Level 1" is not level 12, Arabic joins its article to a word, and Chinese and Japanese have no spaces. */
const isAmong = (words: string[], part: string): boolean =>
  words.some((word) =>
    isNumber(part) ? word === part : part >= '\u0600' ? word.includes(part) : word.startsWith(part),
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

/** The numbers of a typed cell, such as "3 5", "3,5" or "row 3 column 5". Nothing if it is anything else. */
export function cellNumbersIn(query: string): number[] | undefined {
  const own = t({
    message: 'row column',
    comment: 'Words that may be typed round the two numbers of a cell, with spaces between.',
  });
  const known = wordsOf(`r row c col column ${own}`);
  const words = wordsOf(query);
  const numbers = words.filter(isNumber).map(Number);
  const isCell =
    !/[-/]|\.\d+\./.test(query.normalize('NFKC')) &&
    words.every(
      (word) =>
        isNumber(word) ||
        known.includes(word) ||
        [...word].every((sign) => sign >= '\u3040' && known.includes(sign)),
    );
  return isCell && numbers.length > 0 ? numbers : undefined;
}

/** By itself and as it stands in a date, which in Ukrainian differ. */
function monthOf(day: Day): string {
  const dated = new Intl.DateTimeFormat(i18n.locale, { dateStyle: 'long', timeZone: 'UTC' });
  const inDate = dated.formatToParts(new Date(day)).find(({ type }) => type === 'month')?.value;
  return `${formatDay(day, { month: 'long' })} ${inDate}`;
}

/** So that one letter does not bring up a week of dailies. */
const isShort = (part: string): boolean => part.length < (part >= '\u3040' ? 2 : 3);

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
    return letters.filter((part) => (isShort(part) ? own.includes(part) : isAmong(own, part)));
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
        ? date === first && naming(monthOf(day)).length > 0
        : (month === first && date === second) || (words[0] !== year && date === first && month === second);
    return isMeant
      ? reading(day, `${formatDay(day, { dateStyle: 'full' })} ${formatDay(day)} ${monthOf(day)}`)
      : [];
  });
}
