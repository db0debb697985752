import { getStore, type Entity, type Trait, type World } from 'koota';
import { NOTHING, plus, type Goods, type Load } from '../rules/index.ts';
import { Housing, Ledger, Storage } from './traits.ts';

/**
 * A trait's values by entity id, for loops over every building: several times quicker than `get`.
 * Writing to it tells no view, and a place holds a stale value unless its entity has the trait.
 */
export function columnOf<Value>(world: World, trait: Trait<() => Value>): Value[] {
  return world.traits.has(trait) ? (getStore(world, trait) as Value[]) : [];
}

export const heldBy = (building: Entity): Goods => building.get(Storage)!.goods;

export const peopleIn = (building: Entity): number => building.get(Housing)?.people ?? 0;

export const goodsIn = (load: Load | null): Goods => (load ? { [load.good]: load.amount } : NOTHING);

/** Adds to a building's storage or, with `times` of -1, takes from it. */
export function store(building: Entity, goods: Goods, times = 1): void {
  const storage = building.get(Storage)!;
  building.set(Storage, { goods: plus(storage.goods, goods, times), capacity: storage.capacity });
}

export function record(world: World, column: 'made' | 'consumed' | 'demolished', goods: Goods): void {
  const ledger = world.get(Ledger)!;
  world.set(Ledger, { ...ledger, [column]: plus(ledger[column], goods) });
}
