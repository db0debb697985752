import { trait, type World } from 'koota';
import type { Trouble } from '../rules/needs.ts';
import { GameClock, Scenario, type Load } from './traits.ts';

/** Something that happened as the clock ran. */
export type News =
  | ({ code: 'trouble'; building: string } & Trouble)
  | { code: 'leaving'; building: string; good: string }
  | { code: 'milestone'; stage: number; people: number }
  | { code: 'walled'; load: Load | null }
  | { code: 'debt' }
  | { code: 'won'; people: number; seconds: number }
  | { code: 'lost' };

/** It is never held back, in the log or when spoken. */
export const isUrgent = ({ code }: News): boolean => code === 'debt' || code === 'won' || code === 'lost';

export interface Message {
  /** Counts from 1, so that a reader can tell which are new. */
  id: number;
  tick: number;
  news: News;
}

export const Messages = trait(() => ({ log: [] as Message[] }));

const LOG_LENGTH = 20;

/** One trouble is one subject, whichever buildings have it. */
function isSameSubject(a: News, b: News): boolean {
  if (a.code === 'trouble' && b.code === 'trouble') return a.problem === b.problem && a.good === b.good;
  return a.code === 'milestone' && b.code === 'milestone' ? a.stage === b.stage : a.code === b.code;
}

/** Logs news, unless its subject came up only lately. */
export function report(world: World, news: News): void {
  const { log } = world.get(Messages)!;
  const { tick } = world.get(GameClock)!;
  const { quietTicks } = world.get(Scenario)!.clock;
  if (isUrgent(news) || !log.some((old) => tick - old.tick < quietTicks && isSameSubject(old.news, news)))
    world.set(Messages, { log: [...log, { id: (log.at(-1)?.id ?? 0) + 1, tick, news }].slice(-LOG_LENGTH) });
}
