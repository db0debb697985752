import type { World } from 'koota';
import { appetiteOf, worthCarrying, type Load, type Trip } from '../rules/index.ts';
import { Layout, Surveyed, type Site, type Survey } from './layout.ts';
import { peopleIn } from './stores.ts';
import { Carrier, Scenario, Storage } from './traits.ts';

/**
 * What each building has to give, and will have once every trip under way is done. It is worked out from
 * the carriers on each tick and kept nowhere else, so a reservation cannot outlive its trip.
 */
export class Forecast {
  private readonly goods: string[];
  /** A row for each building, and a column for each good. */
  private readonly spare: number[];
  private readonly expected: number[];
  private readonly siteAt: Survey['siteAt'];

  constructor(world: World) {
    const layout = world.get(Layout)!;
    const { goods } = world.get(Scenario)!;
    this.goods = goods;
    this.siteAt = layout.siteAt;
    this.spare = Array<number>(layout.sites.length * goods.length).fill(0);
    world.query(Storage, Surveyed).readEach(([{ goods: held }, { cell }]) => {
      for (const good in held) this.spare[this.at(cell, good)] = held[good];
    });
    this.expected = this.spare.slice();
    world.query(Carrier).readEach(([trip]) => this.reserve(trip));
  }

  private at(cell: number, good: string): number {
    return this.siteAt[cell]!.index * this.goods.length + this.goods.indexOf(good);
  }

  private reserve({ home, target, load, fetch }: Trip): void {
    if (load) this.expected[this.at(target ?? home, load.good)] += load.amount;
    if (!fetch || target === null) return;
    this.spare[this.at(target, fetch.good)] -= fetch.amount;
    this.expected[this.at(home, fetch.good)] += fetch.amount;
  }

  /** Takes in a trip that has just left its warehouse. */
  depart(trip: Trip): void {
    this.reserve(trip);
    if (!trip.load) return;
    const source = this.at(trip.home, trip.load.good);
    this.spare[source] -= trip.load.amount;
    this.expected[source] -= trip.load.amount;
  }

  /** The load that `to` needs most of those worth carrying from `from`. */
  bestLoad(from: Site, to: Site, fullLoad: number): Load | null {
    let best: Load | null = null;
    let least = Infinity;
    for (const column of from.isWarehouse ? to.uses : from.makes) {
      const expected = this.expected[to.index * this.goods.length + column];
      let spare = this.spare[from.index * this.goods.length + column];
      if (expected >= least || !worthCarrying(spare, expected, to.capacity, fullLoad)) continue;
      // Two warehouses that both need a good level out, or they would pass it to and fro for ever.
      if (to.isWarehouse && from.uses.includes(column)) spare = Math.floor((spare - expected) / 2);
      const good = this.goods[column];
      const appetite = to.isWarehouse ? to.capacity : appetiteOf(to.kind, peopleIn(to.entity), good);
      const amount = worthCarrying(spare, expected, appetite, fullLoad);
      if (amount === 0) continue;
      best = { good, amount };
      least = expected;
    }
    return best;
  }
}
