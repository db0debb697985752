import { put } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import { kindNamed, type Goods, type Placement } from '../rules/content.ts';
import { NOTHING, type Household, type Trouble } from '../rules/needs.ts';
import { cellAt, isInside, type Point } from '../rules/terrain.ts';
import { goodsIn, heldBy, Layout, record, survey, type EntitySite } from './layout.ts';
import { summarise } from './systems/summaries.ts';
import {
  Building,
  Carrier,
  Drafting,
  Housing,
  Name,
  NameCounter,
  Plans,
  Position,
  Producer,
  Scenario,
  Settlement,
  Snag,
  Storage,
  Treasury,
  Warehouse,
  type Trip,
} from './traits.ts';

/** A building as a save holds it. A new one is only its placement. */
export interface BuildingRecord extends Placement {
  name?: string;
  calledAt?: number;
  goods?: Goods;
  progress?: number;
  household?: Household;
  snag?: Trouble & { since: number };
  crew?: Omit<Trip, 'home' | 'slot'>[];
}

function nextName(world: World, kind: string): string {
  const counts = world.get(NameCounter)!;
  const number = (counts[kind] ?? 0) + 1;
  world.set(NameCounter, { ...counts, [kind]: number });
  return `${kind} ${number}`;
}

/** The one way that a building enters the world, be it starting, placed or loaded. */
export function spawnBuilding(world: World, record: BuildingRecord): Entity {
  const content = world.get(Scenario)!;
  const { kind, x, y, calledAt = 0, goods = NOTHING, progress = 0 } = record;
  const { capacity, recipe, dwelling, carriers } = kindNamed(content, kind)!;
  const building = world.spawn(
    Name({ value: record.name ?? nextName(world, kind) }),
    Position({ x, y }),
    Building({ kind, calledAt }),
    Storage({ goods, capacity }),
  );
  if (recipe) building.add(Producer({ progress }));
  if (dwelling) building.add(record.household ? Housing(record.household) : Housing);
  if (record.snag) building.add(Snag(record.snag));
  if (carriers) {
    building.add(Warehouse);
    const home = cellAt(content.island, x, y);
    for (let slot = 0; slot < carriers.count; slot++) {
      const { cell = home, target = null, load = null, fetch = null } = record.crew?.[slot] ?? {};
      world.spawn(Carrier({ home, cell, slot, target, load, fetch }));
    }
  }
  return building;
}

/** A lifted plan is let go once it has been moved, built, dropped or undone. */
export function setPlans(world: World, queue: Placement[]): void {
  const drafting = world.get(Drafting)!;
  if (drafting.lifted && !queue.includes(drafting.lifted))
    put(world, Drafting, { ...drafting, lifted: null });
  world.set(Plans, { queue });
}

export const isOver = (world: World): boolean => world.get(Settlement)!.status !== 'ongoing';

export function siteAt(world: World, { x, y }: Point): EntitySite | undefined {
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
export function demolish(world: World, { entity, cell }: EntitySite): void {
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
