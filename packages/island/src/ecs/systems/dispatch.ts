import { put } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import { partnersOn } from '../../rules/haulage.ts';
import { isResting } from '../../rules/index.ts';
import { Forecast } from '../forecast.ts';
import { inReadingOrder, Surveyed, type Site } from '../layout.ts';
import { goodsIn, store } from '../stores.ts';
import { Building, Carrier, Crew, GameClock, Warehouse } from '../traits.ts';

const calledAt = (site: Site): number => site.entity.get(Building)!.calledAt;

/** Takes each carrier that it sends out of `resting`. */
function sendCrew(depot: Site, resting: Entity[], forecast: Forecast, tick: number): void {
  const fullLoad = depot.kind.carriers!.load;
  const queue = depot.round
    .concat(partnersOn(tick, depot.partners))
    .filter((site) => forecast.bestLoad(depot, site, fullLoad) ?? forecast.bestLoad(site, depot, fullLoad))
    .sort((a, b) => calledAt(a) - calledAt(b));
  for (const site of queue) {
    const load = forecast.bestLoad(depot, site, fullLoad);
    const fetch = forecast.bestLoad(site, depot, fullLoad);
    if (!load && !fetch) continue;
    const carrier = resting.pop();
    if (carrier === undefined) return;
    const { home, cell, slot } = carrier.get(Carrier)!;
    const trip = { home, cell, slot, target: site.cell, load, fetch };
    carrier.set(Carrier, trip);
    site.entity.set(Building, { kind: site.kind.name, calledAt: tick });
    if (load) store(depot.entity, goodsIn(load), -1);
    forecast.depart(trip);
    // It may want a second load, after the others have had their turn.
    queue.push(site);
  }
}

/** Resting carriers set out, each for the building on their round that has waited longest. */
export function dispatchCarriers(world: World): void {
  const forecast = new Forecast(world);
  const { tick } = world.get(GameClock)!;
  const depots = world.query(Warehouse).map((warehouse) => warehouse.get(Surveyed)!);
  for (const depot of depots.sort(inReadingOrder)) {
    const resting = depot.crew.filter((carrier) => isResting(carrier.get(Carrier)!));
    if (resting.length > 0) sendCrew(depot, resting, forecast, tick);
    put(depot.entity, Crew, { out: depot.crew.length - resting.length });
  }
}
