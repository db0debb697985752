import { getConnInfo } from '@hono/node-server/conninfo';
import { refusal, type Limit } from '@parlour/protocol';
import type { Context } from 'hono';
import type { Clock } from '../store.ts';

const MINUTE_MS = 60_000;
const WRITES_A_PLAYER = 60;
/** More than a class of 40 can make, with every pupil at their own limit. */
const WRITES_AN_ADDRESS = 50 * WRITES_A_PLAYER;
/** A whole school may arrive in one lesson, behind one address. */
const NEW_PLAYERS = 1000;
const PLAYS_A_PLAYER = 600;
const GUESSES_A_PLAYER = 30;
const GUESSES_AN_ADDRESS = 2000;
const SYNCS_A_PLAYER = 600;
/** Far fewer than for rooms, as a link's code gives away a whole player. */
const LINK_GUESSES = 60;

/** Each of these counts one request, or throws the refusal for one too many. */
export interface Limits {
  write(context: Context, playerId?: string): void;
  join(context: Context): void;
  /** A report of progress or a move in Fred, which come too fast to count as writes. */
  play(context: Context, playerId: string): void;
  /** Only wrong codes count, but past the limit right ones are refused too, or guessing could go on. */
  guess(context: Context, playerId: string, isWrong: boolean): void;
  /** The same for a link's code, which comes with no token. */
  guessLink(context: Context, isWrong: boolean): void;
  sync(context: Context, playerId: string): void;
}

export const NO_LIMITS: Limits = { write() {}, join() {}, play() {}, guess() {}, guessLink() {}, sync() {} };

export function addressOf(context: Context, trustProxy: boolean): string {
  // Only the last entry is the proxy's own word; a client can write the others.
  const forwarded = trustProxy && context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
  return forwarded || (getConnInfo(context).remote.address ?? '');
}

type Counter = (context: Context, key: string, cost?: number) => void;

/** Allows each key `most` requests in a period. Counts last one period, which bounds their memory. */
function counter(clock: Clock, most: number, periodMs: number, limit: Limit): Counter {
  const counts = new Map<string, number>();
  let period = 0;

  return (context, key, cost = 1) => {
    const now = clock();
    if (period !== Math.floor(now / periodMs)) counts.clear();
    period = Math.floor(now / periodMs);

    const count = counts.get(key) ?? 0;
    counts.set(key, count + cost);
    if (count < most) return;
    const seconds = Math.ceil(((period + 1) * periodMs - now) / 1000);
    context.header('Retry-After', String(seconds));
    throw refusal({ code: 'too-many', limit, seconds });
  };
}

export function createLimits(clock: Clock, trustProxy: boolean): Limits {
  const byPlayer = counter(clock, WRITES_A_PLAYER, MINUTE_MS, 'player');
  const byAddress = counter(clock, WRITES_AN_ADDRESS, MINUTE_MS, 'address');
  const joining = counter(clock, NEW_PLAYERS, 10 * MINUTE_MS, 'joining');
  const playing = counter(clock, PLAYS_A_PLAYER, MINUTE_MS, 'moves');
  const guessing = counter(clock, GUESSES_A_PLAYER, 10 * MINUTE_MS, 'codes');
  const guessingAt = counter(clock, GUESSES_AN_ADDRESS, 10 * MINUTE_MS, 'address-codes');
  const guessingLinks = counter(clock, LINK_GUESSES, 10 * MINUTE_MS, 'address-codes');

  return {
    write(context, playerId) {
      // The player comes first, so that one runaway cannot spend the allowance of the whole room.
      if (playerId) byPlayer(context, playerId);
      byAddress(context, addressOf(context, trustProxy));
    },
    join: (context) => joining(context, addressOf(context, trustProxy)),
    play: playing,
    sync: counter(clock, SYNCS_A_PLAYER, MINUTE_MS, 'player'),
    guessLink: (context, isWrong) => guessingLinks(context, addressOf(context, trustProxy), Number(isWrong)),
    guess(context, playerId, isWrong) {
      guessing(context, playerId, Number(isWrong));
      guessingAt(context, addressOf(context, trustProxy), Number(isWrong));
    },
  };
}
