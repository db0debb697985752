import { refusal, type Fault } from '@parlour/protocol';
import { checked } from '@parlour/protocol/schemas/fields';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { GenericSchema } from 'valibot';
import { playerWithToken, type Caller } from '../players.ts';
import type { Searches } from '../searches/searches.ts';
import type { Clock, Store, Work } from '../store.ts';
import type { Limits } from './limits.ts';

export interface Services {
  store: Store;
  limits: Limits;
  searches: Searches;
  clock: Clock;
  trustProxy: boolean;
}

/** Measuring builds a stream, which is slow; Node itself holds a body to the length that it states. */
export function bodyUpTo(maxSize: number, fault: Fault): MiddlewareHandler {
  const measure = bodyLimit({ maxSize, onError: () => Promise.reject(refusal(fault)) });
  return (context, next) =>
    Number(context.req.header('Content-Length')) <= maxSize ? next() : measure(context, next);
}

const smallBody = bodyUpTo(64_000, { code: 'large-body' });
const packBody = bodyUpTo(1_000_000, { code: 'large-pack' });

export const limitedBody: MiddlewareHandler = (context, next) =>
  (/\/rooms\/[^/]+\/(packs|matches)$/.test(context.req.path) ? packBody : smallBody)(context, next);

export const bodyOf = async <Body>(context: Context, schema: GenericSchema<unknown, Body>): Promise<Body> =>
  checked(schema, await context.req.json().catch(() => Promise.reject(refusal({ code: 'not-json' }))));

export const tokenOf = (context: Context): string | undefined =>
  /^Bearer +(\S+)$/i.exec(context.req.header('Authorization') ?? '')?.[1];

/** The player whose token came with the request, which is counted against a limit unless it is a read. */
export async function callerOf(
  { store, limits }: Services,
  context: Context,
  kind: 'write' | 'play' | 'sync' | 'read' = context.req.method === 'GET' ? 'read' : 'write',
): Promise<Caller> {
  const token = tokenOf(context);
  const player = token ? await store.read((db) => playerWithToken(db, token)) : undefined;
  if (player && (kind === 'play' || kind === 'sync')) await limits[kind](context, player.id);
  else if (kind !== 'read') await limits.write(context, player?.id);
  if (player) return player;
  context.header('WWW-Authenticate', 'Bearer');
  throw refusal({ code: token ? 'unknown-token' : 'no-token' });
}

/** For a write of the caller's, who may have been deleted or unlinked while it waited. */
export const asCaller =
  <Result>(context: Context, work: Work<Result>): Work<Result> =>
  async (db, now) => {
    if (!(await playerWithToken(db, tokenOf(context)))) throw refusal({ code: 'unknown-token' });
    return work(db, now);
  };
