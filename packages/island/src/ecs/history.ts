import { standingMoves, type Round, type Timeline } from '@parlour/play';
import { snapshotHistory } from '@parlour/play/ecs';
import { createWorld, type World } from 'koota';
import { play, type Aid } from '../game.ts';
import type { Content, Placement } from '../rules/content.ts';
import type { Status } from '../rules/simulation/economy.ts';
import { cellAt } from '../rules/terrain.ts';
import { makeMove, type Move, type Refusal, type Work } from './moves.ts';
import { openingOf, restore, snapshot, type Snapshot } from './snapshot.ts';
import { runTick } from './systems/tick.ts';
import { GameClock, Plans, Settlement } from './traits.ts';

/** A move and the ticks that ran after it. */
export interface Step {
  move?: Move;
  ran: number;
  end?: 'won' | 'lost';
}

export type Attempt = Round<Content, Step, Aid>;
export type Attempts = Timeline<Content, Step, Aid>;

/** An hour, at two ticks a second. */
export const HORIZON = 7200;

export const history = snapshotHistory<Content, Snapshot, Move, Aid, Refusal>({
  play,
  start: openingOf,
  snapshot,
  restore,
  apply: makeMove,
  tick: runTick,
  read: (world) => ({ ...world.get(Settlement)!, tick: world.get(GameClock)!.tick }),
  horizon: HORIZON,
});

/** What was built and demolished in an attempt and when, whether by hand or from a plan. */
export interface Chronicle {
  /** From `due` on, a work waited only for gold and for those before it. */
  works: { tick: number; due: number; work: Work }[];
  /** How far the clock ran, and how things then stood. */
  ticks: number;
  status: Status;
  plans: Placement[];
  /** The tick of the last move, from which those plans were due. */
  due: number;
}

export const baseOf = ({ base, setup }: Attempt): Snapshot => (base as Snapshot) ?? openingOf(setup);

/** Goes over an attempt in a world of its own, which `watch` sees at the start and after every tick. */
export function chronicleOf(attempt: Attempt, watch?: (world: World) => void): Chronicle {
  const world = createWorld();
  const works: Chronicle['works'] = [];
  const now = (): number => world.get(GameClock)!.tick;
  const status = (): Status => world.get(Settlement)!.status;
  let due = baseOf(attempt).tick;
  try {
    restore(world, baseOf(attempt));
    watch?.(world);
    for (const { move, ran } of standingMoves(attempt)) {
      due = now();
      const isMade = move && !makeMove(world, move);
      if (isMade && (move.type === 'place' || move.type === 'demolish'))
        works.push({ tick: due, due, work: move });
      for (let left = ran; left > 0 && status() === 'ongoing'; left--) {
        const [tick, { queue }] = [now(), world.get(Plans)!];
        runTick(world);
        for (const plan of queue.slice(0, queue.length - world.get(Plans)!.queue.length))
          works.push({ tick, due, work: { type: 'place', ...plan } });
        watch?.(world);
      }
    }
    return { works, ticks: now(), status: status(), plans: world.get(Plans)!.queue, due };
  } finally {
    world.destroy();
  }
}

/** What stands at the end of an attempt, in the order that it went up, and then what is still planned. It leaves out what the island begins with. */
export function layoutOf(attempt: Attempt, { works, plans } = chronicleOf(attempt)): Placement[] {
  const { island, start } = attempt.setup;
  const lots = new Map<number, Placement>();
  const lay = ({ kind, x, y }: Placement): unknown => lots.set(cellAt(island, x, y), { kind, x, y });
  baseOf(attempt).buildings.forEach(lay);
  for (const { work } of works) {
    if (work.type === 'place') lay(work);
    else lots.delete(cellAt(island, work.x, work.y));
  }
  plans.forEach(lay);
  for (const { kind, x, y } of start.buildings)
    if (lots.get(cellAt(island, x, y))?.kind === kind) lots.delete(cellAt(island, x, y));
  return [...lots.values()];
}
