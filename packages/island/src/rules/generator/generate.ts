import { createRandom, difficultyAmong, InputError, type GenerateRequest } from '@parlour/play';
import type { Content } from '../content.ts';
import { plan, type Plan } from '../planner/plan.ts';
import { pointOf } from '../terrain.ts';
import { harbourOf, tidy } from './harbour.ts';
import { DIFFICULTIES, SIZES, type Difficulty } from './offered.ts';
import { chartOf, problemsFor } from './problems.ts';
import { wordsFor } from './words.ts';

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

export interface ProvedIsland {
  content: Content;
  proof: Plan;
}

const MOST_CHARTS = 500;
const SILVER = 1.5;

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** Draws islands until the planner wins one. Its time sets the medals. */
export function generateIsland(
  termsOf: Record<Difficulty, Terms>,
  { size = 12, difficulty = 'medium', seed }: GenerateRequest,
): ProvedIsland {
  const [least, most] = [SIZES[0], SIZES[SIZES.length - 1]];
  if (!Number.isInteger(size) || size < least || size > most)
    throw new InputError(`An island’s side is from ${least} to ${most}, not ${size}.`);
  const level = difficultyAmong(DIFFICULTIES, difficulty);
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
    const proof = plan(content, []);
    if (proof) {
      const par = roundUp(proof.seconds * leeway, 5);
      return { content: { ...content, medals: { gold: par, silver: roundUp(par * SILVER, 15) } }, proof };
    }
    goal = roundUp(goal * 0.85, 5);
  }
  throw new InputError('No island that can be won came of that seed. Try another.');
}
