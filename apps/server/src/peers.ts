// The processes of one server tell each other what has happened. No message is needed for the truth: each is
// numbered, and whoever finds one missing reads the database again and asks the others what they know.
import { randomBytes } from 'node:crypto';
import type { Engine } from './database/database.ts';

type Signal = 'hello' | 'recap' | 'bye';

interface Message<News> {
  from: string;
  number: number;
  items: (News | Signal)[];
}

export interface Follower<News> {
  hear(news: News, from: string): void;
  /** All that only this process knows, for one that has missed it. */
  recap(): News[];
  /** What that process said of itself no longer holds. */
  forget(from: string): void;
  /** News may have been missed. */
  catchUp(): void;
}

export interface Peers<News> {
  /** Each must be well under 8,000 bytes. It costs nothing while this process is alone. */
  tell(news: News): void;
  close(): Promise<void>;
}

/** Gathers a busy moment's news into one message. */
const GATHER_MS = 10;
const BEAT_MS = 2000;
/** A process that misses this many beats is taken for dead. */
const SILENT_BEATS = 4;
/** NOTIFY carries under 8,000. */
const MESSAGE_BYTES = 7500;

export async function joinPeers<News extends object>(
  engine: Engine,
  follower: Follower<News>,
): Promise<Peers<News>> {
  const self = randomBytes(8).toString('hex');
  const others = new Map<string, { number: number; silence: number }>();
  const unsent: (News | Signal)[] = [];
  let number = 0;
  let sending = Promise.resolve();
  let gathering: NodeJS.Timeout | undefined;
  let isClosed = false;

  function takeMessage(): string {
    let [count, bytes] = [0, 0];
    while (
      count < unsent.length &&
      (bytes += Buffer.byteLength(JSON.stringify(unsent[count])) + 1) < MESSAGE_BYTES
    )
      count++;
    return JSON.stringify({ from: self, number: ++number, items: unsent.splice(0, Math.max(count, 1)) });
  }

  function flush(): Promise<void> {
    clearTimeout(gathering);
    gathering = undefined;
    return (sending = sending.then(async () => {
      // One that cannot be sent leaves a gap in the numbers, which the next shows.
      do await line.send(takeMessage()).catch(() => {});
      while (unsent.length > 0);
    }));
  }

  function say(...items: (News | Signal)[]): void {
    if (isClosed) return;
    unsent.push(...items);
    gathering ??= setTimeout(flush, GATHER_MS);
  }

  function startAfresh(): void {
    follower.catchUp();
    say('hello');
  }

  function drop(from: string): void {
    others.delete(from);
    follower.forget(from);
  }

  function hear(text: string): void {
    const { from, number: latest, items } = JSON.parse(text) as Message<News>;
    if (from === self || isClosed) return;
    if (others.get(from)?.number !== latest - 1) startAfresh();
    // It may have only now learnt that it is not alone, and have told nothing until then.
    else if (items.includes('hello')) follower.catchUp();
    others.set(from, { number: latest, silence: 0 });
    for (const item of items) {
      if (item === 'hello') say('recap', ...follower.recap());
      else if (item === 'recap') follower.forget(from);
      else if (item === 'bye') drop(from);
      else follower.hear(item, from);
    }
  }

  const line = await engine.listen(hear, startAfresh);
  say('hello');
  let hasMet = false;
  const beat = setInterval(() => {
    for (const [from, other] of others) {
      if (++other.silence <= SILENT_BEATS) continue;
      drop(from);
      // It may have died between a write and the news of it.
      startAfresh();
    }
    // Once there have been others it never stops, so that they find each other again after any break.
    hasMet ||= others.size > 0;
    // The first hello is repeated, in case the database was locked.
    if (hasMet || number < 2) say();
  }, BEAT_MS);
  await flush();

  return {
    tell: (news) => void (others.size > 0 && say(news)),
    async close() {
      clearInterval(beat);
      if (others.size > 0) say('bye');
      isClosed = true;
      await (gathering ? flush() : sending);
      await line.close();
    },
  };
}

/** Makes every running process read the database again, after a change from outside. */
export async function nudgePeers(engine: Engine): Promise<void> {
  const line = await engine.listen(
    () => {},
    () => {},
  );
  const message: Message<never> = { from: 'command', number: 0, items: ['bye'] };
  await line.send(JSON.stringify(message)).finally(line.close);
}
