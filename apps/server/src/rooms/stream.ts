import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { eventOf, type Watcher } from './channel.ts';
import type { Live } from './live.ts';

/** A reader this far behind is cut off, and catches up with one view when it connects again. */
const MAX_UNSENT_BYTES = 500_000;

export function streamRoom(
  context: Context,
  live: Live,
  roomId: string,
  who: Pick<Watcher, 'player' | 'address'>,
): Response {
  live.checkRoomFor(who.address);
  const { outgoing } = context.env as HttpBindings;

  const response = streamSSE(context, async (stream) => {
    let unsent = 0;
    let finish = (): void => {};
    const finished = new Promise<void>((resolve) => (finish = resolve));
    outgoing.once('close', finish);

    function send(event: Uint8Array): void {
      unsent += event.length;
      if (unsent > MAX_UNSENT_BYTES) outgoing.destroy();
      else void stream.write(event).then(() => (unsent -= event.length));
    }

    const stopWatching = live.watch(roomId, {
      ...who,
      send,
      end(reason) {
        if (reason) send(eventOf('end', { reason }));
        finish();
      },
    });
    await finished;
    stopWatching();
  });

  // Kept alive after its stream, a connection would hold up a stop.
  response.headers.set('Connection', 'close');
  response.headers.set('Cache-Control', 'no-store');
  // Otherwise nginx gathers the events up.
  response.headers.set('X-Accel-Buffering', 'no');
  return response;
}
