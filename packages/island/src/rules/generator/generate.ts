import { createRandom, type Random, type Request } from '@parlour/play';
import { DIFFICULTIES, medalsFor, roundUp, type Content, type Difficulty } from '../content.ts';
import { fault } from '../placement.ts';
import { plan, type Plan } from '../planner/plan.ts';
import { pointOf, waysOf } from '../terrain.ts';
import type { Chart } from './chart.ts';
import { wordsFor, type Problem } from './names.ts';
import { chartOf, problemsFor } from './problems.ts';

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
function harbourOf(chart: Chart, difficulty: Difficulty, random: Random): number | undefined {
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

/** The kinds and numbers of one difficulty. */
export interface Terms {
  economy: Pick<Content, 'goods' | 'kinds' | 'clock'>;
  /** At the start, on most islands and on one whose problem is its purse. */
  gold: number;
  tightGold: number;
  /** The goal, for each cell of the side. */
  people: number;
  /** Par, as a multiple of the planner's time. */
  leeway: number;
}

const MOST_CHARTS = 500;

/** Draws islands until the planner wins one. Its time sets the medals. */
export function generateIsland(
  termsOf: Record<Difficulty, Terms>,
  { size, difficulty = 'medium', seed }: Request,
): { content: Content; proof: Plan } {
  const level = difficulty as Difficulty;
  const { economy, gold, tightGold, people, leeway } = termsOf[level];
  const warehouse = economy.kinds.find((kind) => kind.carriers)!.name;
  const random = createRandom(`island ${size} ${level} ${seed}`);
  const problem = random.pick(problemsFor(size, level));
  const words = wordsFor(problem, random);
  let goal = roundUp(size * people, 5);
  for (let charts = 0; charts < MOST_CHARTS; charts++) {
    const chart = chartOf(problem, size, random);
    const harbour = tidy(chart, problem) ? harbourOf(chart, level, random) : undefined;
    if (harbour === undefined) continue;
    const { island } = chart;
    const buildings = [{ kind: warehouse, ...pointOf(island, harbour) }];
    const start = { gold: problem === 'purse' ? tightGold : gold, goal, buildings };
    const content = { id: 'endless', ...words, ...economy, island, start, medals: { gold: 0, silver: 0 } };
    const proof = plan(content, 'quick');
    if (proof) return { content: { ...content, medals: medalsFor(proof.seconds, leeway) }, proof };
    goal = roundUp(goal * 0.85, 5);
  }
  throw fault({ code: 'barren-seed' });
}
