import type { World } from 'koota';
import { secondsAt } from '../../rules/index.ts';
import type { News } from '../../rules/news.ts';
import { report } from '../messages.ts';
import { Accounts, GameClock, Scenario, Settlement } from '../traits.ts';

function end(world: World, news: News & { code: 'won' | 'lost' }): void {
  world.set(Settlement, { ...world.get(Settlement)!, status: news.code });
  world.set(GameClock, { ...world.get(GameClock)!, paused: true });
  report(world, news);
}

export function judge(world: World): void {
  const content = world.get(Scenario)!;
  const { population, goal } = world.get(Settlement)!;
  const { debtTicks } = world.get(Accounts)!;
  if (population >= goal) {
    const seconds = secondsAt(content, world.get(GameClock)!.tick);
    end(world, { code: 'won', people: population, seconds });
  } else if (debtTicks >= content.clock.graceTicks) {
    end(world, { code: 'lost' });
  }
}
