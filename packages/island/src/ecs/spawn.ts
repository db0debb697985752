import type { Entity, World } from 'koota';
import {
  cellAt,
  kindNamed,
  NOTHING,
  type Goods,
  type Household,
  type Placement,
  type Trip,
  type Trouble,
} from '../rules/index.ts';
import {
  Building,
  Carrier,
  Housing,
  Name,
  NameCounter,
  Position,
  Producer,
  Scenario,
  Snag,
  Storage,
  Warehouse,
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
