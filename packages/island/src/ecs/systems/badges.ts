import type { World } from 'koota';
import { describeTrouble, troubleOf } from '../../rules/index.ts';
import { Layout } from '../layout.ts';
import { report } from '../messages.ts';
import { columnOf } from '../stores.ts';
import { Badge, GameClock, Housing, Name, Scenario, Storage } from '../traits.ts';

export function pinBadges(world: World): void {
  const { tick } = world.get(GameClock)!;
  const storage = columnOf(world, Storage);
  const households = columnOf(world, Housing);
  for (const { entity, id, kind, depot } of world.get(Layout)!.sites) {
    const people = kind.dwelling ? households[id].people : 0;
    const trouble = troubleOf(kind, storage[id].goods, people, depot !== undefined);
    const badge = entity.get(Badge);
    if (trouble?.problem === badge?.problem && trouble?.good === badge?.good) continue;
    if (!trouble) entity.remove(Badge);
    else if (badge) entity.set(Badge, { ...trouble, since: tick });
    else entity.add(Badge({ ...trouble, since: tick }));
  }
}

/** Most problems pass with the next carrier. One that lasts is logged, once. */
export function reportProblems(world: World): void {
  const lastingSince = world.get(GameClock)!.tick - world.get(Scenario)!.clock.patienceTicks;
  const badges = columnOf(world, Badge);
  for (const { entity, id } of world.get(Layout)!.sites) {
    if (badges[id]?.since !== lastingSince || !entity.has(Badge)) continue;
    const trouble = describeTrouble(badges[id]);
    report(world, trouble, `${entity.get(Name)!.value} is ${trouble}.`);
  }
}
