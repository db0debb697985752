import { addDays, dayOfYear, type Day } from '@parlour/play';
import { MARKS, type Almanac } from '@parlour/play/storage';

export interface Streaks {
  current: number;
  longest: number;
  /** The daily that must be solved today, or the streak ends. */
  savedBy?: Day;
}

/** A streak is a run of dailies solved on time. It stands for as long as the next of them can still be. */
export function streaksOf(almanac: Almanac, today: Day, series: 'days' | 'starred' = 'days'): Streaks {
  const thisYear = Number(today.slice(0, 4));
  const years = [thisYear - 1, thisYear, ...Object.keys(almanac).map(Number)];
  let marks = '';
  let now = 0;
  for (let year = Math.min(...years); year <= Math.max(...years); year++) {
    const name = String(year).padStart(4, '0');
    if (year === thisYear) now = marks.length + dayOfYear(today);
    marks += (almanac[name]?.[series] ?? '').padEnd(dayOfYear(`${name}-12-31`) + 1, MARKS.unsolved);
  }
  const runs = [...marks.matchAll(new RegExp(`${MARKS.onTime}+`, 'g'))].map(({ index, 0: { length } }) => ({
    length,
    from: index,
    to: index + length - 1,
  }));
  const atRisk = marks[now - 1] === MARKS.unsolved ? runs.find(({ to }) => to === now - 2) : undefined;
  const alive = runs.filter((run) => run === atRisk || (run.to >= now - 1 && run.from <= now + 1));
  const longestOf = (some: typeof runs): number =>
    some.reduce((most, { length }) => Math.max(most, length), 0);
  return { current: longestOf(alive), longest: longestOf(runs), savedBy: atRisk && addDays(today, -1) };
}
