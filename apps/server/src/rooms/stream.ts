import type { OutgoingHttpHeaders } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';
import { eventOf, type Watcher } from './channel.ts';
import type { Live } from './live.ts';

/** A reader this far behind is cut off, and catches up with one view when it connects again. */
const MAX_UNSENT_BYTES = 500_000;

const HEADERS = {
  'Content-Type': 'text/event-stream',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
  // Kept alive after its stream, a connection would hold up a stop.
  Connection: 'close',
  // Otherwise nginx gathers the events up.
  'X-Accel-Buffering': 'no',
} satisfies OutgoingHttpHeaders;

/** Writes straight to Node's response: a web stream for each costs more than all the rest of a race. */
export function streamRoom(
  context: Context,
  live: Live,
  roomId: string,
  who: Pick<Watcher, 'player' | 'device' | 'address'>,
): Response {
  live.checkRoomFor(who.address);
  const { outgoing } = context.env as HttpBindings;
  if (context.req.method === 'HEAD' || outgoing.destroyed) return context.body(null, 200, HEADERS);
  // The stream ends with its connection, and chunks would make four writes of each event.
  outgoing.removeHeader('Transfer-Encoding');
  outgoing.writeHead(200, HEADERS).flushHeaders();

  function send(event: Uint8Array): void {
    if (outgoing.writableEnded) return;
    if (outgoing.writableLength > MAX_UNSENT_BYTES) outgoing.destroy();
    else outgoing.write(event);
  }

  let stopWatching = (): void => {};
  function end(reason?: Parameters<Watcher['end']>[0]): void {
    if (reason) send(eventOf('end', { reason }));
    outgoing.end();
    stopWatching();
  }
  stopWatching = live.watch(roomId, { ...who, send, end });
  outgoing.once('close', stopWatching);
  return RESPONSE_ALREADY_SENT;
}
