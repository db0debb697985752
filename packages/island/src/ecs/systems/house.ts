import type { World } from 'koota';
import { hungerOf, live, NOTHING } from '../../rules/index.ts';
import { Layout } from '../layout.ts';
import { report } from '../messages.ts';
import { columnOf, record, store } from '../stores.ts';
import { Housing, Name, Settlement, Storage } from '../traits.ts';

/** The way to the goal is logged in this many stages. */
const MILESTONES = 5;

function reportMilestone(world: World, growth: number): void {
  const { population: before, goal } = world.get(Settlement)!;
  const after = before + growth;
  const [from, to] = [before, after].map((people) => Math.floor((people * MILESTONES) / goal));
  if (to > from && after < goal) report(world, { code: 'milestone', stage: to, people: after });
}

export function housePeople(world: World): void {
  let growth = 0;
  const storage = columnOf(world, Storage);
  const households = columnOf(world, Housing);
  for (const { entity, id, kind } of world.get(Layout)!.sites) {
    if (!kind.dwelling) continue;
    const before = households[id];
    const held = storage[id].goods;
    const { after, used } = live(kind.dwelling, before, held);
    households[id] = after;
    if (used === NOTHING) continue;
    if (after.people !== before.people) entity.changed(Housing);
    growth += after.people - before.people;
    store(entity, used, -1);
    record(world, 'consumed', used);
    if (after.people < before.people) {
      const good = hungerOf(kind.dwelling, before.people, held)!;
      report(world, { code: 'leaving', building: entity.get(Name)!.value, good });
    }
  }
  reportMilestone(world, growth);
}
