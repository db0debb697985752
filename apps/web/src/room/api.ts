import { playerRecord } from '@parlour/gemology/player';
import { siteRoot } from '../siteRoot.ts';
import { NO_ANSWER } from './words.ts';

const PATIENCE_MS = 15_000;

/** The server's refusal, or with status 0, no answer from a server at all. */
export class RoomError extends Error {
  readonly status: number;
  readonly reason?: string;

  constructor(message = NO_ANSWER, status = 0, reason?: string) {
    super(message);
    this.status = status;
    this.reason = reason;
  }

  /** Waiting would not change the answer. */
  get isFinal(): boolean {
    return this.status >= 400 && this.status < 500 && ![408, 429].includes(this.status);
  }
}

export const asRoomError = (error: unknown): RoomError =>
  error instanceof RoomError ? error : new RoomError();

/** A request as the player. A static host refuses too, but not in the server's form, and so counts as no answer. */
export async function request(route: string, init: RequestInit): Promise<Response> {
  const token = playerRecord.read()?.token;
  const reply = await fetch(new URL(`api/${route}`, siteRoot), {
    ...init,
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
  });
  if (reply.ok) return reply;
  const { error, reason } = (await reply.json()) as { error?: unknown; reason?: string };
  if (typeof error !== 'string') throw new RoomError();
  if (reply.status === 401)
    playerRecord.update((player) =>
      player?.token === token ? player && { ...player, isUnknown: true } : player,
    );
  throw new RoomError(error, reply.status, reason);
}

/** Rejects only with a `RoomError`. `route` follows `/api/`. */
export async function call<Reply = null>(
  method: 'GET' | 'POST' | 'DELETE',
  route: string,
  body?: object,
): Promise<Reply> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await request(route, { method, body: JSON.stringify(body), signal });
    return (reply.status === 204 ? null : await reply.json()) as Reply;
  } catch (error) {
    throw asRoomError(error);
  }
}

export const roomRoute = (code: string, ...parts: string[]): string =>
  ['rooms', code, ...parts].map(encodeURIComponent).join('/');
