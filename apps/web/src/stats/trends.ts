import type { Best } from '@parlour/play/storage';

/** The results of one size and difficulty, oldest first: each as its distance from par where it has one. */
export interface Series {
  size: number;
  difficulty?: string;
  isAgainstPar: boolean;
  values: number[];
}

/** Fewer than this tell nothing of a trend. */
const FEWEST_FOR_TREND = 4;
const MOST_RECENT = 20;

export const medianOf = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];

export function seriesOf(bests: Best[]): Series[] {
  const groups = new Map<string, Series>();
  const inOrder = bests.toSorted((a, b) => Date.parse(a.firstSolved) - Date.parse(b.firstSolved));
  for (const { size, difficulty, par, score } of inOrder) {
    if (size === undefined) continue;
    const isAgainstPar = par !== undefined;
    const key = `${size} ${difficulty} ${isAgainstPar}`;
    const series = groups.get(key) ?? { size, difficulty, isAgainstPar, values: [] };
    series.values.push(score - (par ?? 0));
    groups.set(key, series);
  }
  return [...groups.values()].sort((a, b) => a.size - b.size || medianOf(a.values) - medianOf(b.values));
}

export const recentOf = (values: number[]): number[] => values.slice(-MOST_RECENT);

/** The later half of the recent results against the earlier half, by their medians. Lower is better. */
export function trendOf(values: number[]): number | undefined {
  const recent = recentOf(values);
  const half = recent.length >> 1;
  return recent.length < FEWEST_FOR_TREND
    ? undefined
    : medianOf(recent.slice(-half)) - medianOf(recent.slice(0, half));
}
