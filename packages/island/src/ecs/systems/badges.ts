import type { World } from 'koota';
import { troubleOf } from '../../rules/index.ts';
import { Layout } from '../layout.ts';
import { report } from '../messages.ts';
import { columnOf } from '../stores.ts';
import { Badge, GameClock, Housing, Name, Scenario, Snag, Storage } from '../traits.ts';

/** A producer often waits a moment for its carrier; a badge that flickered with that would tell nothing. */
export function pinBadges(world: World): void {
  const { tick } = world.get(GameClock)!;
  const { badgeTicks } = world.get(Scenario)!.clock;
  const storage = columnOf(world, Storage);
  const households = columnOf(world, Housing);
  for (const { entity, id, kind, depot } of world.get(Layout)!.sites) {
    const people = kind.dwelling ? households[id].people : 0;
    const trouble = troubleOf(kind, storage[id].goods, people, depot !== undefined);
    const snag = entity.get(Snag);
    const isSame = trouble?.problem === snag?.problem && trouble?.good === snag?.good;
    if (snag && !isSame) entity.remove(Snag, Badge);
    if (!trouble) continue;
    const since = snag && isSame ? snag.since : tick;
    if (!isSame) entity.add(Snag({ problem: trouble.problem, good: trouble.good, since }));
    const isStoppage = trouble.problem === 'starved' || trouble.problem === 'full';
    if ((!isStoppage || tick - since >= badgeTicks) && !entity.has(Badge)) entity.add(Badge(trouble));
  }
}

/** A problem that lasts is logged, once. */
export function reportProblems(world: World): void {
  const lastingSince = world.get(GameClock)!.tick - world.get(Scenario)!.clock.patienceTicks;
  const snags = columnOf(world, Snag);
  for (const { entity, id } of world.get(Layout)!.sites) {
    if (snags[id]?.since !== lastingSince || !entity.has(Snag)) continue;
    const { problem, good } = snags[id];
    report(world, { code: 'trouble', building: entity.get(Name)!.value, problem, good });
  }
}
