import { standingMoves } from '@parlour/play';
import { createWorld, type World } from 'koota';
import { cellAt, type Placement } from '../rules/index.ts';
import type { Attempt } from './history.ts';
import { makeMove, type Work } from './moves.ts';
import { openingOf, restore, type KeptSnapshot } from './snapshot.ts';
import { runTick } from './systems/index.ts';
import { GameClock, Plans, Settlement, type Status } from './traits.ts';

/** What was built and demolished in an attempt and when, whether by hand or from a plan. */
export interface Chronicle {
  works: { tick: number; work: Work }[];
  /** How far the clock ran, and how things then stood. */
  ticks: number;
  status: Status;
  plans: Placement[];
}

export const baseOf = ({ base, setup }: Attempt): KeptSnapshot => (base as KeptSnapshot) ?? openingOf(setup);

/** Goes over an attempt in a world of its own, which `watch` sees at the start and after every tick. */
export function chronicleOf(attempt: Attempt, watch?: (world: World) => void): Chronicle {
  const world = createWorld();
  const works: Chronicle['works'] = [];
  const now = (): number => world.get(GameClock)!.tick;
  const status = (): Status => world.get(Settlement)!.status;
  try {
    restore(world, baseOf(attempt));
    watch?.(world);
    for (const { move, ran } of standingMoves(attempt)) {
      const isMade = move && !makeMove(world, move);
      if (isMade && (move.type === 'place' || move.type === 'demolish'))
        works.push({ tick: now(), work: move });
      for (let left = ran; left > 0 && status() === 'ongoing'; left--) {
        const [tick, { queue }] = [now(), world.get(Plans)!];
        runTick(world);
        for (const plan of queue.slice(0, queue.length - world.get(Plans)!.queue.length))
          works.push({ tick, work: { type: 'place', ...plan } });
        watch?.(world);
      }
    }
    return { works, ticks: now(), status: status(), plans: world.get(Plans)!.queue };
  } finally {
    world.destroy();
  }
}

/** What stands at the end of an attempt, in the order that it went up, and then what is still planned. */
export function layoutOf(attempt: Attempt): Placement[] {
  const { works, plans } = chronicleOf(attempt);
  const { island, start } = attempt.setup;
  const lots = new Map<number, Placement>();
  const lay = ({ kind, x, y }: Placement): unknown => lots.set(cellAt(island, x, y), { kind, x, y });
  baseOf(attempt).buildings.forEach(lay);
  for (const { work } of works) {
    if (work.type === 'place') lay(work);
    else lots.delete(cellAt(island, work.x, work.y));
  }
  plans.forEach(lay);
  for (const { x, y } of start.buildings) lots.delete(cellAt(island, x, y));
  return [...lots.values()];
}
