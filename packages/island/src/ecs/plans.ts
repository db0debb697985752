import { put } from '@parlour/play/ecs';
import type { World } from 'koota';
import type { Placement } from '../rules/index.ts';
import { Drafting, Plans } from './traits.ts';

/** A lifted plan is let go once it has been moved, built, dropped or undone. */
export function setPlans(world: World, queue: Placement[]): void {
  const drafting = world.get(Drafting)!;
  if (drafting.lifted && !queue.includes(drafting.lifted))
    put(world, Drafting, { ...drafting, lifted: null });
  world.set(Plans, { queue });
}
