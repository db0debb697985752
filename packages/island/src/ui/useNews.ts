import { announce, type SoundName } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { GameClock, Messages, Scenario, Settlement } from '../ecs/index.ts';
import { IsTicking } from '../ecs/clock-actions.ts';
import { isUrgent } from '../rules/news.ts';

/** In real time, as a listener hears no faster at 4×. */
const QUIET_MS = 10_000;

const URGENT_SOUNDS = { ongoing: 'refuse', won: 'win', lost: 'lose' } as const;

/** Announces messages: the urgent at once, and of the rest only the latest, now and then. */
export function useNews(): void {
  const world = useWorld();
  useEffect(() => {
    let waiting: string[] = [];
    let quietUntil = 0;

    function say(text: string, sound?: SoundName): void {
      announce(text, { sound });
      waiting = [];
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
        if (!latest || performance.now() < quietUntil) return;
        say(earlier.length > 0 ? `${latest} ${earlier.length} more in Messages.` : latest);
      }),
      // Set by every load, restart and undo, after which the news is stale.
      world.onChange(Scenario, () => (waiting = [])),
    ];
    return () => stops.forEach((stop) => stop());
  }, [world]);
}
