// Where carriers are sent, and what they do there. The game's systems and the planner's trials both call these.
import type { Site } from './site.ts';

/** Some of one good, by its number. */
export interface Parcel {
  good: number;
  amount: number;
}

/** A round trip: from `home` to `target` with `load`, and back again with `fetch`. */
export interface Errand {
  home: Site;
  /** Null on the way home. */
  target: Site | null;
  load: Parcel | null;
  fetch: Parcel | null;
}

/** Makes an errand's reservations or, with -1, gives them up. */
export function book({ home, target, load, fetch }: Errand, sign = 1): void {
  if (load) (target ?? home).coming[load.good] += sign * load.amount;
  if (!fetch || !target) return;
  target.promised[fetch.good] += sign * fetch.amount;
  home.coming[fetch.good] += sign * fetch.amount;
}

/** How much to carry. A part load is worth the walk only to someone who has none, even on its way. */
function worthCarrying(spare: number, expected: number, appetite: number, fullLoad: number): number {
  const amount = Math.min(spare, appetite - expected, fullLoad);
  return amount === fullLoad || (amount > 0 && expected === 0) ? amount : 0;
}

const PARTNERS_A_TICK = 3;
const GOLDEN_RATIO = 1.618034;

/**
 * Many partners take turns, or a tick would cost the square of the warehouses. The turns follow no short
 * cycle, which carriers who come home at regular times could keep missing.
 */
function partnersOn<Partner>(tick: number, all: Partner[]): Partner[] {
  if (all.length <= PARTNERS_A_TICK) return all;
  const first = Math.floor(((tick * GOLDEN_RATIO) % 1) * all.length);
  return all.concat(all).slice(first, first + PARTNERS_A_TICK);
}

/** The parcel that `to` needs most of those worth carrying from `from`. */
function bestParcel(from: Site, to: Site, fullLoad: number): Parcel | null {
  const goods = from.isWarehouse ? to.uses : from.makes;
  let best: Parcel | null = null;
  let least = Infinity;
  for (let at = 0; at < goods.length; at++) {
    const good = goods[at];
    let spare = from.held[good] - from.promised[good];
    if (spare <= 0) continue;
    const expected = to.held[good] + to.coming[good];
    if (expected >= least || !worthCarrying(spare, expected, to.capacity, fullLoad)) continue;
    // Two warehouses that both need a good level out, or they would pass it to and fro for ever.
    if (to.isWarehouse && from.uses.includes(good)) spare = Math.floor((spare - expected) / 2);
    const amount = worthCarrying(spare, expected, to.appetite[good], fullLoad);
    if (amount === 0) continue;
    best = { good, amount };
    least = expected;
  }
  return best;
}

/** Loads and books errands for a warehouse's `resting` carriers, to the buildings that have waited longest. */
export function dispatch(home: Site, resting: number, tick: number): Errand[] {
  const fullLoad = home.kind.carriers!.load;
  const { round } = home;
  const partners = partnersOn(tick, home.partners);
  const queue: Site[] = [];
  for (let at = 0; at < round.length + partners.length; at++) {
    const site = at < round.length ? round[at] : partners[at - round.length];
    if (!bestParcel(home, site, fullLoad) && !bestParcel(site, home, fullLoad)) continue;
    let place = queue.length;
    for (; place > 0 && queue[place - 1].calledAt > site.calledAt; place--) queue[place] = queue[place - 1];
    queue[place] = site;
  }
  const errands: Errand[] = [];
  for (let at = 0; at < queue.length && errands.length < resting; at++) {
    const target = queue[at];
    const load = bestParcel(home, target, fullLoad);
    const fetch = bestParcel(target, home, fullLoad);
    if (!load && !fetch) continue;
    const errand = { home, target, load, fetch };
    if (load) home.store(load.good, -load.amount);
    book(errand);
    errands.push(errand);
    target.calledAt = tick;
    // It may want a second load, after the others have had their turn.
    queue.push(target);
  }
  return errands;
}

/**
 * Ends a leg and turns the errand homeward. A carrier who is cut off from its target turns back, and one who is
 * cut off from home drops its load and climbs there. Gives how much of the load was lost.
 */
export function endLeg(errand: Errand, isCutOff: boolean): number {
  const { home, target, load, fetch } = errand;
  const site = target ?? home;
  let lost = load?.amount ?? 0;
  book(errand, -1);
  errand.target = errand.load = errand.fetch = null;
  if (isCutOff && target) [errand.load, lost] = [load, 0];
  if (load && !isCutOff) {
    // Room was reserved, so all of it fits, unless building work turned this or another carrier back.
    const fits = Math.min(load.amount, site.capacity - site.held[load.good]);
    site.store(load.good, fits);
    lost -= fits;
  }
  if (fetch && !isCutOff) {
    const amount = Math.min(fetch.amount, site.held[fetch.good]);
    site.store(fetch.good, -amount);
    if (amount > 0) errand.load = { good: fetch.good, amount };
  }
  book(errand);
  return lost;
}
