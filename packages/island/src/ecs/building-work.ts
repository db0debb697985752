import type { World } from 'koota';
import { cellAt, isInside, kindNamed, type Placement, type Point } from '../rules/index.ts';
import { Layout, survey, type Site } from './layout.ts';
import { setPlans } from './plans.ts';
import { spawnBuilding } from './spawn.ts';
import { goodsIn, heldBy, record } from './stores.ts';
import { summarise } from './systems/summaries.ts';
import { Carrier, Plans, Scenario, Settlement, Treasury } from './traits.ts';

export const isOver = (world: World): boolean => world.get(Settlement)!.status !== 'ongoing';

export function siteAt(world: World, { x, y }: Point): Site | undefined {
  const layout = world.get(Layout)!;
  return isInside(layout.island, x, y) ? layout.siteAt[cellAt(layout.island, x, y)] : undefined;
}

/** A building takes the place of any plan for its cell. */
export function build(world: World, { kind, x, y }: Placement): void {
  const { cost } = kindNamed(world.get(Scenario)!, kind)!;
  world.set(Treasury, { gold: world.get(Treasury)!.gold - cost });
  const { queue } = world.get(Plans)!;
  const left = queue.filter((plan) => plan.x !== x || plan.y !== y);
  if (left.length < queue.length) setPlans(world, left);
  spawnBuilding(world, { kind, x, y });
  survey(world);
  summarise(world);
}

/** A warehouse's carriers go with it, loads and all. Others who were on their way there turn back. */
export function demolish(world: World, { entity, cell }: Site): void {
  for (const carrier of world.query(Carrier)) {
    const trip = carrier.get(Carrier)!;
    if (trip.home === cell) {
      record(world, 'demolished', goodsIn(trip.load));
      carrier.destroy();
    } else if (trip.target === cell) {
      carrier.set(Carrier, { ...trip, target: null, fetch: null });
    }
  }
  record(world, 'demolished', heldBy(entity));
  entity.destroy();
  survey(world);
  summarise(world);
}
