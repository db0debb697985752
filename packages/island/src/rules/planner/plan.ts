import { secondsAt, type Content, type Placement } from '../content.ts';
import { roomLeft } from '../needs.ts';
import { contentFault, fault } from '../placement.ts';

import { landOf, lotsOf, placementOf, type Land } from './land.ts';
import { isWin, Search, type Attempt } from './search.ts';
import { LONGEST_TRIAL, Trial } from './trial.ts';

export interface Plan {
  /** What to build after the standing buildings. Each goes up as soon as there is gold for it. */
  order: Placement[];
  /** Game time to the win. */
  ticks: number;
  seconds: number;
}

export const QUICK_WORK = 16e6;
/** A thorough search's work grows with the square of the goal, as a trial's does. */
const WORK_A_GOAL_SQUARED = 1500;
const LEAST_WORK = 8e6;
const MOST_WORK = 100e6;

/** False if houses on all the ground would not hold the goal. */
export function hasRoom({ content, models, isGround }: Land): boolean {
  const sizes = models.map(({ kind }) => (kind.dwelling ? roomLeft(kind.dwelling, 0) : 0));
  return content.start.goal <= Math.max(0, ...sizes) * isGround.filter(Boolean).length;
}

/** Plays an order from the start. Null unless it wins within the hour, and within the work that is allowed. */
export function prove(
  land: Land,
  standing: readonly Placement[],
  order: Placement[],
  work = Infinity,
): Plan | null {
  const { content } = land;
  const trial = new Trial(land, lotsOf(land, [...standing, ...order]));
  while (trial.status === 'ongoing' && trial.tick < LONGEST_TRIAL && land.work < work) trial.step();
  return trial.status === 'won'
    ? { order, ticks: trial.tick, seconds: secondsAt(content, trial.tick) }
    : null;
}

/** Null unless it wins. It is played afresh, so that nothing is claimed on the search's word. */
export function finished(
  land: Land,
  search: Search,
  standing: readonly Placement[],
  attempt: Attempt,
): Plan | null {
  if (!isWin(attempt)) return null;
  return prove(
    land,
    standing,
    search.trim(attempt, QUICK_WORK / 2).order.map((lot) => placementOf(land, lot)),
  );
}

/** A winning build order, or null if none was found. A thorough search goes on from the quick one, so is never slower. */
export function plan(content: Content, effort: 'quick' | 'thorough' = 'thorough'): Plan | null {
  const found = contentFault(content);
  if (found) throw fault(found);
  const land = landOf(content);
  if (!hasRoom(land)) return null;
  const search = new Search(land, []);
  const finish = (attempt: Attempt): Plan | null => finished(land, search, [], attempt);
  const first = search.race(search.drafts(QUICK_WORK * 0.2, 4), QUICK_WORK * 0.8, 0.02);
  const quick = finish(first);
  if (effort === 'quick') return quick;
  const work = Math.min(MOST_WORK, Math.max(LEAST_WORK, WORK_A_GOAL_SQUARED * content.start.goal ** 2));
  const thorough = finish(search.race([first, ...search.drafts(work * 0.2, 3)], work * 0.8, 0.02));
  return quick && (!thorough || quick.ticks < thorough.ticks) ? quick : thorough;
}
