import { shallowEqual, type World } from 'koota';
import { amountOf, minus, type Goods } from '../../rules/index.ts';
import { heldBy } from '../stores.ts';
import { GameClock, Scenario, Stock, Warehouse } from '../traits.ts';

function setStock(world: World, totals: Goods, samples: Goods[]): void {
  world.set(Stock, { totals, samples, trend: minus(totals, samples[0] ?? {}) });
}

export function countStock(world: World): void {
  const stores = world.query(Warehouse).map(heldBy);
  const totals: Record<string, number> = {};
  for (const good of world.get(Scenario)!.goods) {
    totals[good] = stores.reduce((sum, held) => sum + amountOf(held, good), 0);
  }
  const stock = world.get(Stock)!;
  if (!shallowEqual(totals, stock.totals)) setStock(world, totals, stock.samples);
}

export function sampleStock(world: World): void {
  const { clock } = world.get(Scenario)!;
  if (world.get(GameClock)!.tick % clock.sampleTicks !== 0) return;
  const { totals, samples } = world.get(Stock)!;
  setStock(world, totals, [...samples, totals].slice(-clock.samples));
}
