import { put } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import { book, dispatch, endLeg, type Errand, type Parcel } from '../../rules/simulation/haulage.ts';
import type { Site } from '../../rules/simulation/site.ts';
import { stepFrom } from '../../rules/terrain.ts';
import { inReadingOrder, Layout, record, Surveyed, type Survey } from '../layout.ts';
import { report } from '../messages.ts';
import {
  Building,
  Carrier,
  Crew,
  GameClock,
  isResting,
  Storage,
  Warehouse,
  type Load,
  type Trip,
} from '../traits.ts';

const parcelOf = ({ names }: Site, load: Load | null): Parcel | null =>
  load && { good: names.indexOf(load.good), amount: load.amount };

const loadOf = ({ names }: Site, parcel: Parcel | null): Load | null =>
  parcel && { good: names[parcel.good], amount: parcel.amount };

function errandOf({ siteAt }: Survey, trip: Trip): Errand {
  const home = siteAt[trip.home]!;
  const target = trip.target === null ? null : siteAt[trip.target]!;
  return { home, target, load: parcelOf(home, trip.load), fetch: parcelOf(home, trip.fetch) };
}

function tripOf(errand: Errand, cell: number, slot: number): Trip {
  const { home, target } = errand;
  const [load, fetch] = [loadOf(home, errand.load), loadOf(home, errand.fetch)];
  return { home: home.cell, cell, slot, target: target && target.cell, load, fetch };
}

/** Reservations are worked out from the carriers on each tick, so that none can outlive its trip. */
export function takeStock(world: World): void {
  const layout = world.get(Layout)!;
  world.query(Storage, Building, Surveyed).readEach(([{ goods }, { calledAt }, site]) => {
    site.read(goods);
    site.calledAt = calledAt;
  });
  world.query(Carrier).readEach(([trip]) => (trip.load ?? trip.fetch) && book(errandOf(layout, trip)));
}

/** Where a carrier will be after the next tick. Views draw it on its way there. */
export function nextCellOf(layout: Survey, { cell, home, target }: Trip): number | undefined {
  const goal = target ?? home;
  return cell === goal ? goal : stepFrom(layout.ways, layout.isBuilt, layout.distancesTo(goal), cell);
}

/** The end of a leg: at its goal, or with no way there. */
function arrive(world: World, layout: Survey, trip: Trip): Trip {
  const { home, target, slot, load } = trip;
  const cell = nextCellOf(layout, trip);
  const errand = errandOf(layout, trip);
  const lost = endLeg(errand, cell === undefined);
  if (lost > 0) record(world, 'demolished', { [load!.good]: lost });
  if (cell === undefined && target === null) report(world, { code: 'walled', load });
  return tripOf(errand, cell ?? (target === null ? home : trip.cell), slot);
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
  for (const { carrier, trip } of ending) carrier.set(Carrier, arrive(world, layout, trip));
}

/** Resting carriers set out, the last slot first. */
export function dispatchCarriers(world: World): void {
  const { siteAt } = world.get(Layout)!;
  const { tick } = world.get(GameClock)!;
  const depots = world.query(Warehouse).map((warehouse) => warehouse.get(Surveyed)!);
  for (const depot of depots.sort(inReadingOrder)) {
    const resting = depot.crew.filter((carrier) => isResting(carrier.get(Carrier)!));
    for (const errand of resting.length > 0 ? dispatch(depot, resting.length, tick) : []) {
      const carrier = resting.pop()!;
      const { entity, kind } = siteAt[errand.target!.cell]!;
      carrier.set(Carrier, tripOf(errand, depot.cell, carrier.get(Carrier)!.slot));
      entity.set(Building, { kind: kind.name, calledAt: tick });
    }
    put(depot.entity, Crew, { out: depot.crew.length - resting.length });
  }
}
