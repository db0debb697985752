import type { World } from 'koota';
import { GameClock } from '../traits.ts';
import { settleAccounts } from './accounts.ts';
import { pinBadges, reportProblems } from './badges.ts';
import { takeCensus } from './census.ts';
import { dispatchCarriers } from './dispatch.ts';
import { housePeople } from './house.ts';
import { judge } from './judge.ts';
import { produce } from './produce.ts';
import { countStock, sampleStock } from './stock.ts';
import { walkCarriers } from './walk.ts';

/** These only describe the island, so they also run after building work, when no time has passed. */
const SUMMARIES = [takeCensus, countStock, pinBadges];

const SYSTEMS = [
  produce,
  housePeople,
  walkCarriers,
  dispatchCarriers,
  ...SUMMARIES,
  sampleStock,
  reportProblems,
  settleAccounts,
  judge,
];

export function summarise(world: World): void {
  for (const system of SUMMARIES) system(world);
}

export function runTick(world: World): void {
  const clock = world.get(GameClock)!;
  world.set(GameClock, { ...clock, tick: clock.tick + 1 });
  for (const system of SYSTEMS) system(world);
}
