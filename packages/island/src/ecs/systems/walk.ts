import type { Entity, World } from 'koota';
import { amountOf, isResting, stepFrom, type Load, type Trip } from '../../rules/index.ts';
import { Layout, type Survey } from '../layout.ts';
import { report } from '../messages.ts';
import { goodsIn, heldBy, record, store } from '../stores.ts';
import { Carrier, Storage } from '../traits.ts';

/** Room was reserved, so all of it fits, unless building work turned this or another carrier back. */
function unload(world: World, building: Entity, { good, amount }: Load): void {
  const { goods, capacity } = building.get(Storage)!;
  const fits = Math.min(amount, capacity - amountOf(goods, good));
  store(building, { [good]: fits });
  if (fits < amount) record(world, 'demolished', { [good]: amount - fits });
}

function collect(building: Entity, { good, amount: wanted }: Load): Load | null {
  const amount = Math.min(wanted, amountOf(heldBy(building), good));
  store(building, { [good]: amount }, -1);
  return amount > 0 ? { good, amount } : null;
}

function turnBack(world: World, trip: Trip): Trip {
  if (trip.target !== null) return { ...trip, target: null, fetch: null };
  record(world, 'demolished', goodsIn(trip.load));
  report(world, { code: 'walled', load: trip.load });
  return { ...trip, cell: trip.home, load: null };
}

/** Where a carrier will be after the next tick. Views draw it on its way there. */
export function nextCellOf(layout: Survey, { cell, home, target }: Trip): number | undefined {
  const goal = target ?? home;
  return cell === goal ? goal : stepFrom(layout.ways, layout.isBuilt, layout.distancesTo(goal), cell);
}

/** The end of a leg: at its goal, or with no way there. */
function endLeg(world: World, layout: Survey, trip: Trip): Trip {
  const { home, slot, target, load, fetch } = trip;
  const cell = nextCellOf(layout, trip);
  if (cell === undefined) return turnBack(world, trip);
  const building = layout.siteAt[target ?? home]!.entity;
  if (load) unload(world, building, load);
  return { home, cell, slot, target: null, load: fetch && collect(building, fetch), fetch: null };
}

export function walkCarriers(world: World): void {
  const layout = world.get(Layout)!;
  const ending: { carrier: Entity; trip: Trip }[] = [];
  world.query(Carrier).readEach(([trip], carrier) => {
    if (isResting(trip)) return;
    const { home, slot, target, load, fetch } = trip;
    const cell = nextCellOf(layout, trip);
    if (cell === undefined || cell === (target ?? home)) ending.push({ carrier, trip });
    else carrier.set(Carrier, { home, cell, slot, target, load, fetch });
  });
  // Who comes first can decide who gets a load, so it must not depend on the query's order.
  ending.sort(({ trip: a }, { trip: b }) => a.home - b.home || a.slot - b.slot);
  for (const { carrier, trip } of ending) carrier.set(Carrier, endLeg(world, layout, trip));
}
