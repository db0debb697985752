import { getConnInfo } from '@hono/node-server/conninfo';
import { plural } from '@parlour/play';
import type { Context } from 'hono';
import type { Clock } from '../contest/hall.ts';
import { Refusal } from '../refusal.ts';

const MINUTE_MS = 60_000;
const WRITES_A_PLAYER = 60;
/** More than a class of 40 can make, with every pupil at their own limit. */
const WRITES_AN_ADDRESS = 50 * WRITES_A_PLAYER;
const NEW_PLAYERS = 200;

/** Each of these counts one request, or throws the refusal for one too many. */
export interface Limits {
  write(context: Context, playerId?: string): void;
  join(context: Context): void;
}

export const NO_LIMITS: Limits = { write() {}, join() {} };

type Counter = (context: Context, key: string) => void;

/** Allows each key `most` requests in a period. Counts last one period, which bounds their memory. */
function counter(clock: Clock, most: number, periodMs: number, what: string): Counter {
  const counts = new Map<string, number>();
  let period = 0;

  return (context, key) => {
    const now = clock();
    if (period !== Math.floor(now / periodMs)) counts.clear();
    period = Math.floor(now / periodMs);

    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count <= most) return;
    const seconds = Math.ceil(((period + 1) * periodMs - now) / 1000);
    context.header('Retry-After', String(seconds));
    throw new Refusal(429, `Too many ${what}. Try again in ${plural(seconds, 'second')}.`);
  };
}

export function createLimits(clock: Clock, trustProxy: boolean): Limits {
  const byPlayer = counter(clock, WRITES_A_PLAYER, MINUTE_MS, 'requests from this player');
  const byAddress = counter(clock, WRITES_AN_ADDRESS, MINUTE_MS, 'requests from this address');
  const joining = counter(clock, NEW_PLAYERS, 10 * MINUTE_MS, 'new players at this address');

  function addressOf(context: Context): string {
    // Only the last entry is the proxy's own word; a client can write the others.
    const forwarded = trustProxy && context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
    return forwarded || (getConnInfo(context).remote.address ?? '');
  }

  return {
    write(context, playerId) {
      // The player comes first, so that one runaway cannot spend the allowance of the whole room.
      if (playerId) byPlayer(context, playerId);
      byAddress(context, addressOf(context));
    },
    join: (context) => joining(context, addressOf(context)),
  };
}
