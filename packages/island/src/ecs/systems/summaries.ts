import type { World } from 'koota';
import { pinBadges } from './badges.ts';
import { takeCensus } from './census.ts';
import { countStock } from './stock.ts';

/** These only describe the island, so they also run after building work, when no time has passed. */
export function summarise(world: World): void {
  takeCensus(world);
  countStock(world);
  pinBadges(world);
}
