import { getConnInfo } from '@hono/node-server/conninfo';
import { refusal, type Limit } from '@parlour/protocol';
import type { Context } from 'hono';
import { hashOf } from '../devices/devices.ts';
import { obstacleOf } from '../faults.ts';
import type { Clock, Store } from '../store.ts';

const MINUTE_MS = 60_000;
const WRITES_A_PLAYER = 60;

interface Rule {
  most: number;
  minutes: number;
  limit: Limit;
  /** A process takes this many from the allowance at a time, which spares the database on a busy route. */
  step?: number;
}

const RULES = {
  byPlayer: { most: WRITES_A_PLAYER, minutes: 1, limit: 'player' },
  /** More than a class of 40 can make, with every pupil at their own limit. */
  byAddress: { most: 50 * WRITES_A_PLAYER, minutes: 1, limit: 'address' },
  /** A whole school may arrive in one lesson, behind one address. */
  joining: { most: 1000, minutes: 10, limit: 'joining' },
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

/** Answers with the count of all processes together, or with nothing while the database cannot be written. */
const addTo = (store: Store, key: string, endsAt: number, count: number): Promise<number | undefined> =>
  store
    .jot((db) =>
      db
        .insertInto('counts')
        .values({ key: hashOf(`${key} ${endsAt}`), ends_at: endsAt, count })
        .onConflict((clash) =>
          clash.columns(['key', 'ends_at']).doUpdateSet((eb) => ({ count: eb('counts.count', '+', count) })),
        )
        .returning('count')
        .executeTakeFirstOrThrow(),
    )
    .then(
      (row) => row.count,
      (error: unknown) => (obstacleOf(error) ? undefined : Promise.reject(error)),
    );

/** The margin is for a process whose clock is a little behind. What one sweep misses, the next takes. */
const sweep = (store: Store): Promise<unknown> =>
  store
    .jot((db, now) =>
      db
        .deleteFrom('counts')
        .where('ends_at', '<', now - MINUTE_MS)
        .execute(),
    )
    .catch(() => {});

type Counter = (context: Context, key: string, cost?: number) => Promise<void>;

/** The count is the database's. This process's own view of it holds the limit while that cannot be written. */
function counter(store: Store, clock: Clock, name: keyof typeof RULES): Counter {
  const { most, minutes, limit, step = 1 }: Rule = RULES[name];
  const views = new Map<string, { count: number; spare: number }>();
  let period = 0;

  return async (context, key, cost = 1) => {
    const [now, periodMs] = [clock(), minutes * MINUTE_MS];
    const endsAt = (Math.floor(now / periodMs) + 1) * periodMs;
    if (period !== endsAt) {
      views.clear();
      void sweep(store);
    }
    period = endsAt;

    const view = views.get(key) ?? { count: 0, spare: 0 };
    views.set(key, view);
    if (view.spare > 0) return void view.spare--;
    if (view.count < most) {
      const taken = cost * step;
      const count = (await addTo(store, `${name} ${key}`, endsAt, taken)) ?? view.count + taken;
      view.count = Math.max(view.count, count);
      if (count - taken < most) return void (view.spare += step - 1);
    }
    const seconds = Math.ceil((endsAt - now) / 1000);
    context.header('Retry-After', String(seconds));
    throw refusal({ code: 'too-many', limit, seconds });
  };
}

export function createLimits(store: Store, clock: Clock, trustProxy: boolean): Limits {
  const names = Object.keys(RULES) as (keyof typeof RULES)[];
  const count = Object.fromEntries(names.map((name) => [name, counter(store, clock, name)])) as Record<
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
