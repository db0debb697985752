import { InputError } from '@parlour/play';
import type { Content, Placement } from '../content.ts';
import { roomLeft } from '../housing.ts';
import { secondsAt } from '../medals.ts';
import { contentFault, layoutFault } from '../placement.ts';
import { pointOf } from '../terrain.ts';
import { isWin, Search, type Attempt } from './search.ts';
import { landOf, type Land, type Lot } from './town.ts';
import { lotsOf, Trial } from './trial.ts';

export interface Plan {
  /** What to build after the standing buildings. Each goes up as soon as there is gold for it. */
  order: Placement[];
  /** Game time to the win. */
  ticks: number;
  seconds: number;
}

const QUICK_WORK = 16e6;
/** A thorough search's work grows with the square of the goal, as a trial's does. */
const WORK_A_GOAL_SQUARED = 1500;
const LEAST_WORK = 8e6;
const MOST_WORK = 100e6;

function mostPeopleOn({ models, isGround }: Land): number {
  const sizes = models.map(({ kind }) => (kind.dwelling ? roomLeft(kind.dwelling, 0) : 0));
  return Math.max(0, ...sizes) * isGround.filter(Boolean).length;
}

/** Plays the order afresh, so that nothing is claimed on the search's word. */
function prove(land: Land, standing: Lot[], attempt: Attempt): Plan | null {
  const { content } = land;
  const trial = new Trial(land, [...standing, ...attempt.order]);
  while (trial.status === 'ongoing' && trial.tick < attempt.score) trial.step();
  if (trial.status !== 'won') return null;
  return {
    order: attempt.order.map(({ model, cell }) => ({
      kind: model.kind.name,
      ...pointOf(content.island, cell),
    })),
    ticks: trial.tick,
    seconds: secondsAt(content, trial.tick),
  };
}

/**
 * A winning build order, or null if none was found. Given `standing`, even if empty, it makes only a quick
 * search, for what should follow those buildings. Without, it goes on to a thorough one, so is never slower.
 */
export function plan(content: Content, standing?: readonly Placement[]): Plan | null {
  const fault =
    contentFault(content) ?? layoutFault(content, [...content.start.buildings, ...(standing ?? [])]);
  if (fault) throw new InputError(`In the scenario, ${fault}.`);
  const land = landOf(content);
  if (content.start.goal > mostPeopleOn(land)) return null;
  const lots = lotsOf(land, standing ?? []);
  const search = new Search(land, lots);
  const finish = (attempt: Attempt): Plan | null =>
    isWin(attempt) ? prove(land, lots, search.trim(attempt, QUICK_WORK / 2)) : null;
  const first = search.race(search.drafts(QUICK_WORK * 0.2, 4), QUICK_WORK * 0.8, 0.02);
  const quick = finish(first);
  if (standing) return quick;
  const work = Math.min(
    MOST_WORK,
    Math.max(LEAST_WORK, WORK_A_GOAL_SQUARED * content.start.goal * content.start.goal),
  );
  const thorough = finish(search.race([first, ...search.drafts(work * 0.2, 3)], work * 0.8, 0.02));
  return quick && (!thorough || quick.ticks < thorough.ticks) ? quick : thorough;
}
