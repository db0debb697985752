import type { Random } from '@parlour/play';
import { waysOf } from '../paths.ts';
import type { Chart } from './chart.ts';
import { DIFFICULTIES, type Difficulty } from './offered.ts';
import type { Problem } from './problems.ts';

/** Turns scraps of ground that nobody could reach into rock. False if the land is not divided as it should be. */
export function tidy(chart: Chart, problem: Problem): boolean {
  const isles = chart.isles();
  const count = problem === 'twins' ? 2 : 1;
  const scraps = isles.slice(count).flat();
  chart.paint('#', scraps);
  const [woods, shore] = [chart.edgeOf('forest'), chart.edgeOf('water')];
  const canLive = (isle: number[]): boolean =>
    isle.length >= chart.size * 2 &&
    [woods, shore].every((edge) => edge.filter((cell) => isle.includes(cell)).length >= 3);
  return isles.length >= count && scraps.length <= chart.size / 3 && isles.slice(0, count).every(canLive);
}

/** A cell for the first warehouse, with four open sides. The harder the island, the further its work. */
export function harbourOf(chart: Chart, difficulty: Difficulty, random: Random): number | undefined {
  const ways = waysOf(chart.island);
  const [toWoods, toShore] = [chart.edgeOf('forest'), chart.edgeOf('water')].map((edge) =>
    chart.walksFrom(edge),
  );
  const walkOf = (cell: number): number =>
    toWoods[cell] + toShore[cell] + Math.max(toWoods[cell], toShore[cell]);
  const open = chart
    .cellsOf('.')
    .filter((cell) => ways[cell].filter((side) => chart.signs[side] === '.').length === 4);
  const ranked = random.shuffled(open).sort((a, b) => walkOf(a) - walkOf(b));
  const share = (DIFFICULTIES.indexOf(difficulty) + random.next()) * 0.15;
  return ranked[Math.floor(share * ranked.length)];
}
