// What Statistics tells of some results, in a form that adds up without them.
import type { Day } from '../calendar.ts';
import type { Best } from './progress.ts';

const MOST_RECENT = 20;

/** The results of one size, number of stars and difficulty: each as its distance from par where it has one. */
interface Series {
  size: number;
  stars?: number;
  difficulty?: string;
  isAgainstPar: boolean;
  count: number;
  best: number;
  /** The latest few, oldest first. */
  recent: [solved: Day, value: number][];
}

export interface Tally {
  results: number;
  unaided: number;
  perfect: number;
  series: Series[];
}

export function sumOf(tallies: readonly Tally[]): Tally {
  const groups = new Map<string, Series>();
  for (const series of tallies.flatMap((tally) => tally.series)) {
    const key = `${series.size} ${series.stars} ${series.difficulty} ${series.isAgainstPar}`;
    const group = groups.get(key) ?? { ...series, count: 0, recent: [] };
    group.count += series.count;
    group.best = Math.min(group.best, series.best);
    group.recent.push(...series.recent);
    groups.set(key, group);
  }
  for (const group of groups.values())
    group.recent = group.recent.sort(([a], [b]) => (a < b ? -1 : Number(a > b))).slice(-MOST_RECENT);
  const total = (figure: Exclude<keyof Tally, 'series'>): number =>
    tallies.reduce((sum, tally) => sum + tally[figure], 0);
  const series = [...groups.values()];
  return { results: total('results'), unaided: total('unaided'), perfect: total('perfect'), series };
}

function tallyOfOne({ size, stars, difficulty, par, score, assisted, perfect, firstSolved }: Best): Tally {
  const best = score - (par ?? 0);
  const isAgainstPar = par !== undefined;
  const series: Series[] =
    size === undefined
      ? []
      : [{ size, stars, difficulty, isAgainstPar, count: 1, best, recent: [[firstSolved, best]] }];
  return { results: 1, unaided: assisted ? 0 : 1, perfect: perfect ? 1 : 0, series };
}

export const tallyOf = (bests: readonly Best[]): Tally => sumOf(bests.map(tallyOfOne));
