import { getConnInfo } from '@hono/node-server/conninfo';
import { refusal, type Limit } from '@parlour/protocol';
import type { Context } from 'hono';
import { PATIENCE_MS } from '../database/database.ts';
import { obstacleOf } from '../faults.ts';
import type { Clock, Store } from '../store.ts';
import { createCounts, type AddCount } from './counts.ts';

const MINUTE_MS = 60_000;
const WRITES_A_PLAYER = 60;

interface Rule {
  most: number;
  minutes: number;
  limit: Limit;
  /** A process takes this many from the allowance at a time, which spares the database on a busy route. */
  step?: number;
  /** What it counts would wait for a locked database anyway, so the count does too. */
  waits?: boolean;
}

const RULES = {
  byPlayer: { most: WRITES_A_PLAYER, minutes: 1, limit: 'player', waits: true },
  /** More than a class of 40 can make, with every pupil at their own limit. */
  byAddress: { most: 50 * WRITES_A_PLAYER, minutes: 1, limit: 'address', waits: true },
  /** A whole school may arrive in one lesson, behind one address. */
  joining: { most: 1000, minutes: 10, limit: 'joining', waits: true },
  playing: { most: 600, minutes: 1, limit: 'moves', step: 20 },
  syncing: { most: 600, minutes: 1, limit: 'player', step: 10 },
  guessing: { most: 30, minutes: 10, limit: 'codes' },
  guessingAt: { most: 2000, minutes: 10, limit: 'address-codes' },
  /** Far fewer than for rooms, as a link's code gives away a whole player. */
  guessingLinks: { most: 60, minutes: 10, limit: 'address-codes' },
} satisfies Record<string, Rule>;

/** Each of these counts one request, or throws the refusal for one too many. Never call one within a write. */
export interface Limits {
  write(context: Context, playerId?: string): Promise<void>;
  join(context: Context): Promise<void>;
  /** A report of progress or a move in Fred, which come too fast to count as writes. */
  play(context: Context, playerId: string): Promise<void>;
  /** Only wrong codes count, but past the limit right ones are refused too, or guessing could go on. */
  guess(context: Context, playerId: string, isWrong: boolean): Promise<void>;
  /** The same for a link's code, which comes with no token. */
  guessLink(context: Context, isWrong: boolean): Promise<void>;
  sync(context: Context, playerId: string): Promise<void>;
}

const allow = async (): Promise<void> => {};

export const NO_LIMITS: Limits = {
  write: allow,
  join: allow,
  play: allow,
  guess: allow,
  guessLink: allow,
  sync: allow,
};

export function addressOf(context: Context, trustProxy: boolean): string {
  // Only the last entry is the proxy's own word; a client can write the others.
  const forwarded = trustProxy && context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
  return forwarded || (getConnInfo(context).remote.address ?? '');
}

type Counter = (context: Context, key: string, cost?: number) => Promise<void>;

/** What this process knows of one count. It holds the limit alone while the database cannot be written. */
interface View {
  count: number;
  /** Taken from the allowance, and not yet used. */
  spare: number;
  taking?: Promise<unknown>;
}

function counter(add: AddCount, clock: Clock, name: keyof typeof RULES): Counter {
  const { most, minutes, limit, step = 1, waits }: Rule = RULES[name];
  const views = new Map<string, View>();
  let period = 0;

  /** Answers whether there was any allowance left. */
  async function take(view: View, key: string, endsAt: number, count: number): Promise<boolean> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    const ask = (): Promise<number | undefined> =>
      add(`${name} ${key}`, endsAt, count).catch((error: unknown) => {
        const obstacle = obstacleOf(error);
        if (waits && obstacle === 'locked' && performance.now() < giveUpAt) return ask();
        return obstacle && !waits ? undefined : Promise.reject(error);
      });
    const before = (await ask()) ?? view.count;
    view.count = Math.max(view.count, before + count);
    if (before < most) view.spare += step - 1;
    return before < most;
  }

  return async (context, key, cost = 1) => {
    const [now, periodMs] = [clock(), minutes * MINUTE_MS];
    const endsAt = (Math.floor(now / periodMs) + 1) * periodMs;
    if (period !== endsAt) views.clear();
    period = endsAt;

    const view = views.get(key) ?? { count: 0, spare: 0 };
    views.set(key, view);
    // A burst must not take a step for each of its requests.
    while (step > 1 && view.taking) await view.taking;
    if (view.spare > 0) return void view.spare--;
    if (view.count < most) {
      view.taking = take(view, key, endsAt, cost * step).finally(() => delete view.taking);
      if (await view.taking) return;
    }
    const seconds = Math.ceil((endsAt - now) / 1000);
    context.header('Retry-After', String(seconds));
    throw refusal({ code: 'too-many', limit, seconds });
  };
}

export function createLimits(store: Store, clock: Clock, trustProxy: boolean): Limits {
  const add = createCounts(store);
  const names = Object.keys(RULES) as (keyof typeof RULES)[];
  const count = Object.fromEntries(names.map((name) => [name, counter(add, clock, name)])) as Record<
    keyof typeof RULES,
    Counter
  >;

  return {
    async write(context, playerId) {
      // The player comes first, so that one runaway cannot spend the allowance of the whole room.
      if (playerId) await count.byPlayer(context, playerId);
      await count.byAddress(context, addressOf(context, trustProxy));
    },
    join: (context) => count.joining(context, addressOf(context, trustProxy)),
    play: count.playing,
    sync: count.syncing,
    guessLink: (context, isWrong) =>
      count.guessingLinks(context, addressOf(context, trustProxy), Number(isWrong)),
    async guess(context, playerId, isWrong) {
      await count.guessing(context, playerId, Number(isWrong));
      await count.guessingAt(context, addressOf(context, trustProxy), Number(isWrong));
    },
  };
}
