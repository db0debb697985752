import { announce, announceRefusal } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useMemo } from 'react';
import { SPEEDS } from '../content/kinds.ts';
import { isOver } from '../ecs/building-work.ts';
import { clockActions, GameClock, Messages, Scenario, Settlement, timeActions } from '../ecs/index.ts';
import { standingIn } from '../ecs/inspection.ts';
import { Layout } from '../ecs/layout.ts';
import { refuse } from './useBuilding.ts';
import * as words from './words.ts';

const SECONDS_BACK = 10;

type Verb = 'pause' | 'toggle' | 'speedUp' | 'step' | 'back' | 'toEvent' | 'toEnd';

/** The clock: each verb runs an action, and says what came of it. */
export function useTime(): Record<Verb, () => void> & Record<'runAt' | 'goTo', (to: number) => void> {
  const world = useWorld();
  const clock = useActions(clockActions);
  const time = useActions(timeActions);
  return useMemo(() => {
    const now = () => world.get(GameClock)!;

    function runAt(speed: number): void {
      if (clock.setSpeed(speed)) announce(words.describeSpeed(speed));
      else refuse({ code: 'over' });
    }

    function pause(): void {
      if (!now().paused && clock.setPaused(true)) announce(words.PAUSED);
    }

    function goTo(tick: number): void {
      if (time.goTo(tick)) announce(words.describeRewind(standingIn(world)), { sound: 'undo' });
      else announceRefusal(words.NO_EARLIER);
    }

    function jump(run: () => boolean): void {
      const { siteAt } = world.get(Layout)!;
      const heard = world.get(Messages)!.log.at(-1)?.id ?? 0;
      if (!run()) return refuse({ code: 'over' });
      const news = world
        .get(Messages)!
        .log.filter(({ id }) => id > heard)
        .map(({ text }) => text);
      const { status } = world.get(Settlement)!;
      if (status !== 'ongoing')
        return announce(news[news.length - 1], { sound: status === 'won' ? 'win' : 'lose' });
      const raised = world
        .get(Layout)!
        .sites.filter(({ cell }) => !siteAt[cell])
        .map(({ name }) => words.describeRaised(name));
      const events = [...raised, ...news].slice(-3);
      announce(words.describeJump(words.timeAt(world.get(Scenario)!, now().tick), events), { sound: 'move' });
    }

    return {
      runAt,
      pause,
      goTo,
      toggle: () => (now().paused ? runAt(now().speed) : pause()),
      speedUp: () => runAt(SPEEDS[(SPEEDS.indexOf(now().speed) + 1) % SPEEDS.length]),
      step() {
        if (isOver(world)) return refuse({ code: 'over' });
        // Said first, so that news from the step has the last word.
        announce(words.ONE_STEP);
        clock.step();
      },
      back: () => goTo(now().tick - SECONDS_BACK * world.get(Scenario)!.clock.ticksPerSecond),
      toEvent: () => jump(time.runToEvent),
      toEnd: () => jump(time.runToEnd),
    };
  }, [world, clock, time]);
}
