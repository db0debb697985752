import type { Context } from 'hono';
import type { Hall } from '../contest/hall.ts';
import { playerWithToken, type Player } from '../contest/players.ts';
import { Refusal } from '../refusal.ts';
import type { Limits } from './limits.ts';

export const tokenOf = (context: Context): string | undefined =>
  /^Bearer +(\S+)$/i.exec(context.req.header('Authorization') ?? '')?.[1];

/** The player whose token came with the request, which is counted against a limit unless it is a read. */
export function callerOf(
  context: Context,
  hall: Hall,
  limits: Limits,
  kind: 'write' | 'play' = 'write',
): Player {
  const token = tokenOf(context);
  const player = token ? hall.read((db) => playerWithToken(db, token)) : undefined;
  if (player && kind === 'play') limits.play(context, player.id);
  else if (context.req.method !== 'GET') limits.write(context, player?.id);
  if (player) return player;
  context.header('WWW-Authenticate', 'Bearer');
  throw new Refusal(
    401,
    token ? 'This hall does not know that token.' : 'This needs "Authorization: Bearer <token>".',
  );
}
