import type { World } from 'koota';
import { kindNamed } from '../../rules/index.ts';
import { build } from '../building-work.ts';
import { Plans, Scenario, Treasury } from '../traits.ts';

/** Plans go up in their order: one that cannot be paid for holds up those behind it. */
export function raisePlans(world: World): void {
  for (const plan of world.get(Plans)!.queue) {
    if (kindNamed(world.get(Scenario)!, plan.kind)!.cost > world.get(Treasury)!.gold) return;
    build(world, plan);
  }
}
