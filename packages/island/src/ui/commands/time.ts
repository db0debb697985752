import { t } from '@lingui/core/macro';
import { announce, announceRefusal, type SoundName } from '@parlour/ui';
import { createActions } from 'koota';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { SPEEDS } from '../../content/kinds.ts';
import { isOver } from '../../ecs/buildings.ts';
import { clockActions, IsTicking } from '../../ecs/clock.ts';
import { Layout } from '../../ecs/layout.ts';
import { isUrgent, Messages } from '../../ecs/messages.ts';
import { Building, GameClock, Name, Scenario, Settlement } from '../../ecs/traits.ts';
import { describeNews, describeRaised, describeStanding, timeAt } from '../words/game.ts';
import { refuse } from './questions.ts';

const SECONDS_BACK = 10;
const URGENT_SOUNDS = { ongoing: 'refuse', won: 'win', lost: 'lose' } as const;

/** The clock: each verb runs an action, and says what came of it. */
export const timeVerbs = createActions((world) => {
  const clock = clockActions(world);
  const now = () => world.get(GameClock)!;

  function runAt(speed: number): void {
    if (clock.setSpeed(speed)) announce(t`Running at ${speed}×.`);
    else refuse({ code: 'over' });
  }

  function pause(): void {
    if (!now().paused && clock.setPaused(true)) announce(t`Paused.`);
  }

  function goTo(tick: number): void {
    if (clock.goTo(tick)) announce(t`Rewound. ${describeStanding(world)}`, { sound: 'undo' });
    else announceRefusal(t`The clock can go back no further.`);
  }

  function jump(run: () => boolean): void {
    const { siteAt } = world.get(Layout)!;
    const heard = world.get(Messages)!.log.at(-1)?.id ?? 0;
    if (!run()) return refuse({ code: 'over' });
    const content = world.get(Scenario)!;
    const fresh = world.get(Messages)!.log.filter(({ id }) => id > heard);
    const news = fresh.map((logged) => describeNews(content, logged.news));
    const { status } = world.get(Settlement)!;
    if (status !== 'ongoing') return announce(news[news.length - 1], { sound: URGENT_SOUNDS[status] });
    const raised = world.get(Layout)!.sites.filter(({ cell }) => !siteAt[cell]);
    const events = [...raised.map(({ name }) => describeRaised(name)), ...news].slice(-3).join(' ');
    announce(t`Paused at ${timeAt(content, now().tick)}. ${events || t`Nothing has happened.`}`, {
      sound: 'move',
    });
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
      announce(t`One step.`);
      clock.step();
    },
    back: () => goTo(now().tick - SECONDS_BACK * world.get(Scenario)!.clock.ticksPerSecond),
    toEvent: () => jump(clock.runToEvent),
    toEnd: () => jump(clock.runToEnd),
  };
});

/** In real time, as a listener hears no faster at 4×. */
const QUIET_MS = 10_000;

/** Announces messages: the urgent at once, and of the rest only the latest, now and then. */
export function useNews(): void {
  const world = useWorld();
  useEffect(() => {
    let waiting: string[] = [];
    let raised = '';
    let quietUntil = 0;

    function forget(): void {
      waiting = [];
      raised = '';
    }

    function say(text: string, sound?: SoundName): void {
      announce(text, { sound });
      forget();
      quietUntil = performance.now() + QUIET_MS;
    }

    const stops = [
      world.onChange(Messages, () => {
        const news = world.get(Messages)!.log.at(-1)?.news;
        if (!news || !world.has(IsTicking)) return;
        const text = describeNews(world.get(Scenario)!, news);
        if (isUrgent(news)) say(text, URGENT_SOUNDS[world.get(Settlement)!.status]);
        else waiting.push(text);
      }),
      world.onChange(GameClock, () => {
        const [latest, ...earlier] = waiting.toReversed();
        if (!world.has(IsTicking) || performance.now() < quietUntil) return;
        if (latest) say(earlier.length > 0 ? t`${latest} ${earlier.length} more in Messages.` : latest);
        else if (raised) say(raised, 'move');
      }),
      world.onAdd(Building, (building) => {
        if (world.has(IsTicking)) raised = describeRaised(building.get(Name)!.value);
      }),
      // Set by every load, restart and undo, after which the news is stale.
      world.onChange(Scenario, forget),
    ];
    return () => stops.forEach((stop) => stop());
  }, [world]);
}
