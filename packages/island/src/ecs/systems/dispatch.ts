import type { World } from 'koota';
import { isResting } from '../../rules/index.ts';
import { Forecast } from '../forecast.ts';
import { Layout, type Site } from '../layout.ts';
import { goodsIn, store } from '../stores.ts';
import { Building, Carrier, GameClock } from '../traits.ts';

const calledAt = (site: Site): number => site.entity.get(Building)!.calledAt;

function sendCrew(depot: Site, forecast: Forecast, tick: number): void {
  const resting = depot.crew.filter((carrier) => isResting(carrier.get(Carrier)!));
  if (resting.length === 0) return;
  const fullLoad = depot.kind.carriers!.load;
  // Partners take turns, or the cost of a tick would grow with the square of the warehouses.
  const partner = depot.partners[tick % depot.partners.length] ?? [];
  const queue = depot.round
    .concat(partner)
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
  for (const depot of world.get(Layout)!.warehouses) sendCrew(depot, forecast, tick);
}
