import type { World } from 'koota';
import type { Content } from '../rules/index.ts';
import { isUrgent, type News } from '../rules/news.ts';
import { describeNews, subjectOf } from '../rules/words.ts';
import { GameClock, Messages, Scenario, type Message } from './traits.ts';

const LOG_LENGTH = 20;

/** A message as it is stored: its fact or, from a version 1 save, its words. */
export type KeptMessage = Message | { id: number; tick: number; news: News };

export const wordedMessage = (content: Content, kept: KeptMessage): Message =>
  'text' in kept ? kept : { ...kept, subject: subjectOf(kept.news), text: describeNews(content, kept.news) };

/** Logs news, unless its subject came up only lately. */
export function report(world: World, news: News): void {
  const { log } = world.get(Messages)!;
  const { tick } = world.get(GameClock)!;
  const content = world.get(Scenario)!;
  const message = wordedMessage(content, { id: (log.at(-1)?.id ?? 0) + 1, tick, news });
  const isRecent = (old: Message): boolean =>
    old.subject === message.subject && tick - old.tick < content.clock.quietTicks;
  if (isUrgent(news) || !log.some(isRecent))
    world.set(Messages, { log: [...log, message].slice(-LOG_LENGTH) });
}
