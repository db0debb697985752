import type { World } from 'koota';
import { troubleOf } from '../../rules/index.ts';
import { inReadingOrder, Surveyed, type Site } from '../layout.ts';
import { report } from '../messages.ts';
import { peopleIn } from '../stores.ts';
import { Badge, GameClock, Scenario, Snag, Storage } from '../traits.ts';

/** A producer often waits a moment for its carrier; a badge that flickered with that would tell nothing. */
export function pinBadges(world: World): void {
  const { tick } = world.get(GameClock)!;
  const { badgeTicks } = world.get(Scenario)!.clock;
  world.query(Storage, Surveyed).readEach(([{ goods }, { kind, depot }], entity) => {
    const trouble = troubleOf(kind, goods, kind.dwelling ? peopleIn(entity) : 0, depot !== undefined);
    const snag = entity.get(Snag);
    const isSame = trouble?.problem === snag?.problem && trouble?.good === snag?.good;
    if (snag && !isSame) entity.remove(Snag, Badge);
    if (!trouble) return;
    const since = snag && isSame ? snag.since : tick;
    if (!isSame) entity.add(Snag({ problem: trouble.problem, good: trouble.good, since }));
    const isStoppage = trouble.problem === 'starved' || trouble.problem === 'full';
    if ((!isStoppage || tick - since >= badgeTicks) && !entity.has(Badge)) entity.add(Badge(trouble));
  });
}

/** A problem that lasts is logged, once. */
export function reportProblems(world: World): void {
  const lastingSince = world.get(GameClock)!.tick - world.get(Scenario)!.clock.patienceTicks;
  const lasting: Site[] = [];
  world.query(Snag, Surveyed).readEach(([{ since }, site]) => since === lastingSince && lasting.push(site));
  for (const { entity, name } of lasting.sort(inReadingOrder)) {
    const { problem, good } = entity.get(Snag)!;
    report(world, { code: 'trouble', building: name, problem, good });
  }
}
