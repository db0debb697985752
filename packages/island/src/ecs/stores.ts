import type { Entity, World } from 'koota';
import { NOTHING, plus, type Goods, type Load } from '../rules/index.ts';
import { Housing, Ledger, Storage } from './traits.ts';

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
