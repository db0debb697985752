import { announce, type SoundName } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { Building, GameClock, Messages, Name, Scenario, Settlement } from '../ecs/index.ts';
import { IsTicking } from '../ecs/clock-actions.ts';
import { isUrgent } from '../rules/news.ts';
import { describeDigest, describeRaised } from './words.ts';

/** In real time, as a listener hears no faster at 4×. */
const QUIET_MS = 10_000;

const URGENT_SOUNDS = { ongoing: 'refuse', won: 'win', lost: 'lose' } as const;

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
        const { news, text } = world.get(Messages)!.log.at(-1) ?? {};
        if (!news || !text || !world.has(IsTicking)) return;
        if (isUrgent(news)) say(text, URGENT_SOUNDS[world.get(Settlement)!.status]);
        else waiting.push(text);
      }),
      world.onChange(GameClock, () => {
        const [latest, ...earlier] = waiting.toReversed();
        if (!world.has(IsTicking) || performance.now() < quietUntil) return;
        if (latest) say(describeDigest(latest, earlier.length));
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
