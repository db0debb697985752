import { capitalised } from '@parlour/play';
import type { World } from 'koota';
import { cellAt, isInside, kindNamed, needGold, siteFault, type Placement } from '../rules/index.ts';
import { Layout, survey, type Site } from './layout.ts';
import { spawnBuilding } from './spawn.ts';
import { goodsIn, heldBy, record } from './stores.ts';
import { summarise } from './systems/index.ts';
import { Carrier, Name, Scenario, Settlement, Treasury } from './traits.ts';

export const GAME_OVER = 'The game is over';

export const isOver = (world: World): boolean => world.get(Settlement)!.status !== 'ongoing';

export function siteAt(world: World, x: number, y: number): Site | undefined {
  const layout = world.get(Layout)!;
  return isInside(layout.island, x, y) ? layout.siteAt[cellAt(layout.island, x, y)] : undefined;
}

export function whyNotBuild(world: World, placement: Placement): string | undefined {
  if (isOver(world)) return GAME_OVER;
  const content = world.get(Scenario)!;
  const occupant = siteAt(world, placement.x, placement.y)?.entity.get(Name)!.value;
  const fault = siteFault(content, placement, occupant);
  if (fault) return capitalised(fault);
  const { cost } = kindNamed(content, placement.kind)!;
  return cost > world.get(Treasury)!.gold ? needGold(cost) : undefined;
}

export function whyNotDemolish(world: World, x: number, y: number): string | undefined {
  if (isOver(world)) return GAME_OVER;
  return siteAt(world, x, y) ? undefined : 'Nothing to demolish here';
}

export function build(world: World, { kind, x, y }: Placement): void {
  const { cost } = kindNamed(world.get(Scenario)!, kind)!;
  world.set(Treasury, { gold: world.get(Treasury)!.gold - cost });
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
