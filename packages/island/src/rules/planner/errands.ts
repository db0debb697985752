import { partnersOn, worthCarrying } from '../haulage.ts';
import type { Parcel, Porter } from './porter.ts';
import type { Site } from './town.ts';

function bestParcel(from: Site, to: Site, fullLoad: number): Parcel | null {
  const goods = from.isWarehouse ? to.uses : from.model.makes;
  let best: Parcel | null = null;
  let least = Infinity;
  for (let at = 0; at < goods.length; at++) {
    const good = goods[at];
    let spare = from.held[good] - from.promised[good];
    if (spare <= 0) continue;
    const expected = to.held[good] + to.coming[good];
    if (expected >= least || !worthCarrying(spare, expected, to.kind.capacity, fullLoad)) continue;
    if (to.isWarehouse && from.uses.includes(good)) spare = Math.floor((spare - expected) / 2);
    const amount = worthCarrying(spare, expected, to.appetite[good], fullLoad);
    if (amount === 0) continue;
    best = { good, amount };
    least = expected;
  }
  return best;
}

/** Sends out a warehouse's resting carriers, last slot first, to the buildings that have waited longest. */
export function sendPorters(depot: Site, crew: Porter[], tick: number): void {
  let slot = crew.length - 1;
  while (slot >= 0 && crew[slot].dueAt !== 0) slot--;
  if (slot < 0) return;
  const fullLoad = depot.kind.carriers!.load;
  const { round } = depot;
  const partners = partnersOn(tick, depot.partners);
  const queue: Site[] = [];
  for (let at = 0; at < round.length + partners.length; at++) {
    const site = at < round.length ? round[at] : partners[at - round.length];
    if (!bestParcel(depot, site, fullLoad) && !bestParcel(site, depot, fullLoad)) continue;
    let place = queue.length;
    for (; place > 0 && queue[place - 1].calledAt > site.calledAt; place--) queue[place] = queue[place - 1];
    queue[place] = site;
  }
  for (let at = 0; at < queue.length && slot >= 0; at++) {
    const site = queue[at];
    const load = bestParcel(depot, site, fullLoad);
    const fetch = bestParcel(site, depot, fullLoad);
    if (!load && !fetch) continue;
    crew[slot].send(site, load, fetch, tick);
    site.calledAt = tick;
    queue.push(site);
    while (slot >= 0 && crew[slot].dueAt !== 0) slot--;
  }
}
