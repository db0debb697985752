import type { World } from 'koota';
import { hungerOf, live, NOTHING, type Goods } from '../../rules/index.ts';
import { inReadingOrder, Surveyed, type Site } from '../layout.ts';
import { report } from '../messages.ts';
import { record, store } from '../stores.ts';
import { Housing, Settlement, Storage } from '../traits.ts';

/** The way to the goal is logged in this many stages. */
const MILESTONES = 5;

function reportMilestone(world: World, growth: number): void {
  const { population: before, goal } = world.get(Settlement)!;
  const after = before + growth;
  const [from, to] = [before, after].map((people) => Math.floor((people * MILESTONES) / goal));
  if (to > from && after < goal) report(world, { code: 'milestone', stage: to, people: after });
}

export function housePeople(world: World): void {
  const served: { site: Site; used: Goods; newcomers: number; want?: string }[] = [];
  world.query(Housing, Storage, Surveyed).updateEach(
    (traits) => {
      const [before, { goods }, site] = traits;
      const dwelling = site.kind.dwelling!;
      const { after, used } = live(dwelling, before, goods);
      traits[0] = after;
      if (used === NOTHING) return;
      served.push({
        site,
        used,
        newcomers: after.people - before.people,
        want: hungerOf(dwelling, before.people, goods),
      });
    },
    { changeDetection: 'never' },
  );
  let growth = 0;
  for (const { site, used, newcomers, want } of served.sort((a, b) => inReadingOrder(a.site, b.site))) {
    // Views follow the people, and not the appetite that changes on every tick.
    if (newcomers !== 0) site.entity.changed(Housing);
    growth += newcomers;
    store(site.entity, used, -1);
    record(world, 'consumed', used);
    if (newcomers < 0) report(world, { code: 'leaving', building: site.name, good: want! });
  }
  reportMilestone(world, growth);
}
