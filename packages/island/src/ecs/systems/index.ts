import type { World } from 'koota';
import { GameClock } from '../traits.ts';
import { settleAccounts } from './accounts.ts';
import { reportProblems } from './badges.ts';
import { dispatchCarriers } from './dispatch.ts';
import { housePeople } from './house.ts';
import { judge } from './judge.ts';
import { raisePlans } from './plans.ts';
import { produce } from './produce.ts';
import { sampleStock } from './stock.ts';
import { summarise } from './summaries.ts';
import { walkCarriers } from './walk.ts';

const SYSTEMS = [
  produce,
  housePeople,
  walkCarriers,
  dispatchCarriers,
  summarise,
  sampleStock,
  reportProblems,
  settleAccounts,
  judge,
];

export function runTick(world: World): void {
  // Before time moves, so that a plan is the same as building by hand at that moment.
  raisePlans(world);
  const clock = world.get(GameClock)!;
  world.set(GameClock, { ...clock, tick: clock.tick + 1 });
  for (const system of SYSTEMS) system(world);
}
