import { trait, type World } from 'koota';
import { GameClock, Messages, Scenario } from './traits.ts';

const LOG_LENGTH = 20;

/** The subject of news that cannot wait: it is never held back, in the log or when spoken. */
export const URGENT = 'urgent';

/** Set as each message is logged, but not when a log is loaded: what a view should announce. */
export const News = trait(() => ({ subject: '', text: '' }));

/** Logs `text`, unless its subject came up only lately. */
export function report(world: World, subject: string, text: string): void {
  const { log } = world.get(Messages)!;
  const { tick } = world.get(GameClock)!;
  const { quietTicks } = world.get(Scenario)!.clock;
  if (subject !== URGENT && log.some((old) => old.subject === subject && tick - old.tick < quietTicks))
    return;
  const id = (log.at(-1)?.id ?? 0) + 1;
  world.set(Messages, { log: [...log, { id, tick, subject, text }].slice(-LOG_LENGTH) });
  world.set(News, { subject, text });
}
