import type { World } from 'koota';
import { kindNamed } from '../../rules/content.ts';
import { build } from '../buildings.ts';
import { GameClock, Plans, Scenario, Treasury } from '../traits.ts';
import { dispatchCarriers, takeStock, walkCarriers } from './carriers.ts';
import { housePeople, judgeSettlement, runProducers, settleAccounts } from './economy.ts';
import { reportProblems, sampleStock, summarise } from './summaries.ts';

/** Plans go up in their order: one that cannot be paid for holds up those behind it. */
function raisePlans(world: World): void {
  for (const plan of world.get(Plans)!.queue) {
    if (kindNamed(world.get(Scenario)!, plan.kind)!.cost > world.get(Treasury)!.gold) return;
    build(world, plan);
  }
}

const SYSTEMS = [
  takeStock,
  runProducers,
  housePeople,
  walkCarriers,
  dispatchCarriers,
  summarise,
  sampleStock,
  reportProblems,
  settleAccounts,
  judgeSettlement,
];

export function runTick(world: World): void {
  // Before time moves, so that a plan is the same as building by hand at that moment.
  raisePlans(world);
  const clock = world.get(GameClock)!;
  world.set(GameClock, { ...clock, tick: clock.tick + 1 });
  for (const system of SYSTEMS) system(world);
}
