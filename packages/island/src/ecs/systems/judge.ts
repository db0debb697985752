import { clockTime } from '@parlour/play';
import type { World } from 'koota';
import { medalFor, secondsAt } from '../../rules/index.ts';
import { report, URGENT } from '../messages.ts';
import { Accounts, GameClock, Scenario, Settlement, type Status } from '../traits.ts';

function end(world: World, status: Status, news: string): void {
  world.set(Settlement, { ...world.get(Settlement)!, status });
  world.set(GameClock, { ...world.get(GameClock)!, paused: true });
  report(world, URGENT, news);
}

export function judge(world: World): void {
  const content = world.get(Scenario)!;
  const { population, goal } = world.get(Settlement)!;
  const { debtTicks } = world.get(Accounts)!;
  if (population >= goal) {
    const seconds = secondsAt(content, world.get(GameClock)!.tick);
    const times = `${clockTime(seconds)}, against a par of ${clockTime(content.medals.gold)}`;
    end(world, 'won', `Victory! ${population} people in ${times}: a ${medalFor(content, seconds)} medal.`);
  } else if (debtTicks >= content.clock.graceTicks) {
    end(world, 'lost', 'Game Over. The settlement is bankrupt.');
  }
}
