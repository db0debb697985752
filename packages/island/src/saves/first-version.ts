// Version 1 kept a snapshot, the edits made since the clock last ran, and a log in English.
import { history, type Attempts } from '../ecs/history.ts';
import type { Message, News } from '../ecs/messages.ts';
import type { Work } from '../ecs/moves.ts';
import type { Snapshot } from '../ecs/snapshot.ts';
import type { Content } from '../rules/content.ts';
import { PROBLEMS } from '../rules/needs.ts';

/** `begin` starts a scenario afresh: the one in play, unless it names another. */
type Edit = Work | { type: 'begin'; content?: Content };

/** A save as attempts: each `begin` starts another, perhaps on another island. */
export function attemptsIn({
  base,
  done,
  undone,
}: {
  base: Snapshot;
  done: Edit[];
  undone: Edit[];
}): Attempts {
  const rounds = history.opening(base.content).rounds;
  if (base.tick > 0) rounds[0].base = base;
  let current = 0;
  for (const [at, edit] of [...done, ...undone.toReversed()].entries()) {
    const round = rounds[rounds.length - 1];
    if (edit.type === 'begin') rounds.push(...history.opening(edit.content ?? round.setup).rounds);
    else round.moves.push({ move: edit, ran: 0 });
    if (at >= done.length) continue;
    current = rounds.length - 1;
    rounds[current].played = rounds[current].moves.length;
  }
  return { rounds, current };
}

function newsIn(subject: string, text: string): News | undefined {
  const [first, second, third] = text.match(/\d+/g)?.map(Number) ?? [];
  const [, leaver, want] = /^People are leaving (.+ \d+) for want of (.+)\.$/s.exec(text) ?? [];
  const [, load] = /dropped \d+ (.+)\.$/s.exec(text) ?? [];
  const [, word, good = ''] = /^(\w+)(?: (?:of|for) (.+))?/s.exec(subject) ?? [];
  const problem = PROBLEMS.find((each) => each === word);
  if (problem) return { code: 'trouble', building: text.slice(0, -` is ${subject}.`.length), problem, good };
  if (leaver) return { code: 'leaving', building: leaver, good: want };
  if (word === 'milestone') return { code: word, stage: Number(subject.at(-1)) || 0, people: first ?? 0 };
  if (word === 'walled')
    return {
      code: word,
      load: first && load ? { good: load.replace(/^(log|plank)$/, '$1s'), amount: first } : null,
    };
  if (/^Victory! \d+ people in \d+:\d/.test(text))
    return { code: 'won', people: first, seconds: second * 60 + third };
  return word === 'urgent' ? { code: text.startsWith('Game Over') ? 'lost' : 'debt' } : undefined;
}

/** The fact that a logged sentence told. A version 2 snapshot may hold such sentences too. */
export function messageIn({
  subject,
  text,
  ...when
}: Omit<Message, 'news'> & Record<'subject' | 'text', string>): Message[] {
  const news = newsIn(subject, text);
  return news ? [{ ...when, news }] : [];
}
