// "Why was I slow?" is answered by experiment. The planner's trials, which are quick but know nothing of demolition,
// sift hundreds of single changes to a run; the few that promise most are replayed in a real world, which decides.
import { createWorld } from 'koota';
import { secondsAt, type Placement } from '../rules/content.ts';
import {
  bestSpot,
  landOf,
  lotsOf,
  placementOf,
  warehousesIn,
  type Land,
  type Lot,
} from '../rules/planner/land.ts';
import { Trial } from '../rules/planner/trial.ts';
import type { Point } from '../rules/terrain.ts';
import { baseOf, chronicleOf, HORIZON, type Attempt, type Chronicle } from './history.ts';
import { makeMove } from './moves.ts';
import { restore, type Snapshot } from './snapshot.ts';
import { runTick } from './systems/tick.ts';
import { GameClock, Settlement } from './traits.ts';

type Job = Chronicle['works'][number];

/** `at` is the tick on which the building goes up in the replay, and `was` that on which it really did. */
export type Change = { building: Placement } & (
  | { code: 'sooner'; at: number; was: number }
  | { code: 'add'; at: number }
  | { code: 'move'; to: Point }
  | { code: 'omit' }
);

export interface Finding {
  /** Seconds to the win as the run was, and left to itself from there. None if it does not win. */
  seconds?: number;
  remedy?: Change & { seconds: number };
}

interface Experiment {
  change: Change;
  jobs: Job[];
  /** The one that the change puts in. */
  added?: Job;
}

/** Of changes that gain about as much, one to what the player did explains more than one that they never thought of. */
const WEIGHTS = { sooner: 1, omit: 1, move: 0.9, add: 0.8 };
/** A building is tried at about this many points of the run. */
const TURNS = 5;
const MOST_WORK = 40e6;
const MOST_REPLAYS = 4;

/** Does each job when it is due and there is gold, in order. Nothing if it does not win by `limit`, or a job cannot be done. */
function replay(base: Snapshot, jobs: Job[], limit: number): { won: number; done: number[] } | undefined {
  const world = createWorld();
  const now = (): number => world.get(GameClock)!.tick;
  const done: number[] = [];
  try {
    restore(world, { ...base, plans: [] });
    while (world.get(Settlement)!.status === 'ongoing' && now() < limit) {
      while (done.length < jobs.length && jobs[done.length].due <= now()) {
        const refusal = makeMove(world, jobs[done.length].work);
        if (refusal?.code === 'gold') break;
        if (refusal) return undefined;
        done.push(now());
      }
      runTick(world);
    }
    return world.get(Settlement)!.status === 'won' ? { won: now(), done } : undefined;
  } finally {
    world.destroy();
  }
}

const isRazed = ({ x, y }: Point, later: Job[]): boolean =>
  later.some(({ work }) => work.type === 'demolish' && work.x === x && work.y === y);

/** The jobs whose buildings were never demolished. */
const lasting = (jobs: Job[]): (Job & { work: Placement })[] =>
  jobs.filter(
    (job, at): job is Job & { work: Placement } =>
      job.work.type === 'place' && !isRazed(job.work, jobs.slice(at)),
  );

function* experimentsOn(land: Land, jobs: Job[], start: number): Generator<Experiment> {
  const kept = lasting(jobs);
  const lots = lotsOf(land, [...land.content.start.buildings, ...kept.map(({ work }) => work)]);
  const built = kept.filter(({ tick }) => tick < Infinity);
  /** Some of the places in the order up to `last`, that included. */
  const turnsTo = (last: number): Set<number> =>
    new Set(Array.from({ length: TURNS + 1 }, (_, part) => Math.round((last * part) / TURNS)));
  /** As soon as may be after the job before it. */
  const jobAt = (turn: number, building: Placement): Job => ({
    tick: Infinity,
    due: jobs[turn - 1]?.due ?? start,
    work: { ...building, type: 'place' },
  });
  const spotsFor = ({ model }: Pick<Lot, 'model'>, others: Lot[]): Placement[] =>
    warehousesIn(others).flatMap((depot) => {
      const cell = bestSpot(land, others, model, depot, 0, () => 0);
      return cell === undefined ? [] : placementOf(land, { model, cell });
    });

  for (const model of land.models)
    for (const building of spotsFor({ model }, lots))
      for (const turn of turnsTo(jobs.length)) {
        const added = jobAt(turn, building);
        yield { change: { code: 'add', building, at: 0 }, jobs: jobs.toSpliced(turn, 0, added), added };
      }
  for (const job of built) {
    const { kind, x, y } = job.work;
    const [building, place] = [{ kind, x, y }, jobs.indexOf(job)];
    const rest = jobs.toSpliced(place, 1);
    for (const turn of turnsTo(place)) {
      const added = jobAt(turn, building);
      const change: Change = { code: 'sooner', building, at: 0, was: job.tick };
      if (job.tick > start) yield { change, jobs: rest.toSpliced(turn, 0, added), added };
    }
    yield { change: { code: 'omit', building }, jobs: rest };
    const [own] = lotsOf(land, [building]);
    for (const to of spotsFor(
      own,
      lots.filter(({ cell }) => cell !== own.cell),
    ))
      if (to.x !== x || to.y !== y)
        yield {
          change: { code: 'move', building, to },
          jobs: jobs.with(place, { ...job, work: { ...to, type: 'place' } }),
        };
  }
}

/** The experiments that win by `limit` in a trial, those that gain most first. */
function sift(base: Snapshot, jobs: Job[], limit: number): Experiment[] {
  const buildings = base.buildings.filter((building) => !isRazed(building, jobs));
  const land = landOf({ ...base.content, start: { ...base.content.start, gold: base.gold, buildings } });
  function ticksOf(tried: Job[], most: number): number {
    const order = lasting(tried).map(({ work, due }) => ({ ...work, due: due - base.tick }));
    const trial = new Trial(land, lotsOf(land, order));
    while (trial.status === 'ongoing' && trial.tick < most) trial.step();
    return trial.status === 'won' ? trial.tick : most;
  }
  const usual = ticksOf(jobs, limit - base.tick);
  const found: { experiment: Experiment; gain: number }[] = [];
  for (const experiment of experimentsOn(land, jobs, base.tick)) {
    if (land.work > MOST_WORK) break;
    const gain = (usual - ticksOf(experiment.jobs, usual)) * WEIGHTS[experiment.change.code];
    if (gain > 0) found.push({ experiment, gain });
  }
  return found.sort((a, b) => b.gain - a.gain).map(({ experiment }) => experiment);
}

/** One change that makes a run win sooner, or win at all, if any is found. */
export function findRemedy(attempt: Attempt): Finding {
  const { setup } = attempt;
  const base = baseOf(attempt);
  const { works, plans, due, ticks, status } = chronicleOf(attempt);
  const waiting = plans.map((plan): Job => ({ tick: Infinity, due, work: { ...plan, type: 'place' } }));
  const jobs = [...works, ...waiting];
  const patience = ticks + Math.min(HORIZON, 3 * setup.medals.silver * setup.clock.ticksPerSecond);
  const won = { won: () => ticks, lost: () => undefined, ongoing: () => replay(base, jobs, patience)?.won }[
    status
  ]();
  const seconds = won === undefined ? undefined : secondsAt(setup, won);
  for (const { change, jobs: changed, added } of sift(base, jobs, won ?? patience).slice(0, MOST_REPLAYS)) {
    const outcome = replay(base, changed, won ?? patience);
    if (!outcome || secondsAt(setup, outcome.won) >= (seconds ?? Infinity)) continue;
    const remedy = { ...change, seconds: secondsAt(setup, outcome.won) };
    if (!added || !('at' in remedy)) return { seconds, remedy };
    const at = outcome.done[changed.indexOf(added)];
    const isEarly =
      secondsAt(setup, at) < (remedy.code === 'sooner' ? secondsAt(setup, remedy.was) : Infinity);
    if (isEarly) return { seconds, remedy: { ...remedy, at } };
  }
  return { seconds };
}
