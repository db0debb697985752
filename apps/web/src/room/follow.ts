import { asCallError, CallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import type { Room, RoomEvents } from '@parlour/protocol/schemas/rooms';
import { createParser } from 'eventsource-parser';
import { useEffect, useState } from 'react';
import { movedRoom } from './code.ts';
import { forgetRoom, keepRoom, keptRoom } from './kept.ts';
import { takeSeat } from './seats.ts';

/** The server pings every 15 seconds. */
const SILENCE_MS = 40_000;
/** A stream that has not begun by now is being held back on its way. */
const FIRST_EVENT_MS = 3000;
const ASK_EVERY_MS = 1000;
const HIDDEN_ASK_EVERY_MS = 5000;
const LONGEST_PAUSE_MS = 4000;

/** What each view of a room is given. */
export interface RoomView {
  room: Room;
  isLive: boolean;
  skew: number;
}

interface Following {
  /** As it was last heard of. It stays while the connection is `away`. */
  room?: Room;
  connection: 'connecting' | 'waiting' | 'live' | 'away' | 'ended';
  /** The server's clock less this device's, in milliseconds. */
  skew: number;
  /** The stream's last word, or the code of a refusal. */
  ending?: string;
  refusal?: CallError;
}

type Listener = (change: (before: Following) => Following) => void;

const pause = (ms: number, cut?: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(done, cut?.aborted ? 0 : ms);
    cut?.addEventListener('abort', done);
    function done(): void {
      clearTimeout(timer);
      cut?.removeEventListener('abort', done);
      resolve();
    }
  });

function withProgress(room: Room | undefined, news: RoomEvents['progress']): Room | undefined {
  if (room?.race?.id !== news.race) return room;
  return { ...room, race: { ...room.race, progress: { ...room.race.progress, ...news.progress } } };
}

/**
 * Keeps `listener` told of a room, through dropped connections and changes of code. Gives the way to stop.
 * A tab with no seat for a stream, or whose stream a proxy holds back, asks for the room again and again.
 */
function followRoom(code: string, listener: Listener): () => void {
  let known: { code: string; id?: string } = { code, id: keptRoom(code)?.id };
  let isStopped = false;
  let failures = 0;
  let line = new AbortController();
  const seat = takeSeat(hangUp);

  function tell(change: Partial<Following>): void {
    if (!isStopped) listener((before) => ({ ...before, ...change }));
  }

  function end(ending?: string, refusal?: CallError): void {
    tell({ connection: 'ended', room: undefined, ending, refusal });
    if (known.id && ['closed', 'removed', 'left', 'no-room'].includes(ending ?? '')) forgetRoom(known.id);
    // The host may let the player back, so the page goes on asking.
    if (ending !== 'removed') stop();
    else hangUp();
  }

  function show(room: Room): void {
    known = room;
    keepRoom(room);
    failures = 0;
    tell({ room, connection: 'live', skew: room.now - Date.now(), refusal: undefined });
  }

  function hear(event: string | undefined, data: string): void {
    if (event === 'room') show(JSON.parse(data));
    else if (event === 'progress')
      listener((before) => ({ ...before, room: withProgress(before.room, JSON.parse(data)) }));
    else if (event === 'end') end(JSON.parse(data).reason);
  }

  async function poll(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const room = await roomApi.room(known.code);
      if (!signal.aborted) show(room);
      await pause(document.hidden ? HIDDEN_ASK_EVERY_MS : ASK_EVERY_MS, signal);
    }
  }

  async function listen(signal: AbortSignal): Promise<void> {
    let [hasBegun, isHeldBack] = [false, false];
    let silence = setTimeout(onSilence, SILENCE_MS);

    function onSilence(): void {
      if (!isHeldBack) tell({ connection: 'away' });
      hangUp();
    }

    async function read(): Promise<void> {
      const { body } = await roomApi.events(known.code, signal);
      const reader = (body as NonNullable<typeof body>).pipeThrough(new TextDecoderStream()).getReader();
      const parser = createParser({
        onEvent({ event, data }) {
          hasBegun = true;
          hear(event, data);
        },
      });
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        // It brings only stale news, but while it is open the player counts as online.
        if (isHeldBack) continue;
        clearTimeout(silence);
        silence = setTimeout(onSilence, SILENCE_MS);
        parser.feed(part.value);
      }
    }

    const reading = read();
    const standIn = pause(FIRST_EVENT_MS, signal).then(() => {
      isHeldBack = !hasBegun;
      return isHeldBack ? poll(signal) : reading;
    });
    await Promise.race([reading, standIn]).finally(() => clearTimeout(silence));
    if (!signal.aborted) throw new CallError();
  }

  /** Returns when it is worth trying again at once. */
  async function attempt(): Promise<void> {
    const { signal } = (line = new AbortController());
    try {
      await (seat.isHeld() ? listen(signal) : poll(signal));
    } catch (error) {
      if (signal.aborted) return;
      if (!known.id) throw error;
      known = await movedRoom(known.id, error);
    } finally {
      hangUp();
    }
  }

  async function keepTrying(): Promise<void> {
    for (;;) {
      if (isStopped) return;
      const error = await attempt().catch(asCallError);
      if (!error) continue;
      if (error.fact.code === 'waiting') tell({ connection: 'waiting' });
      else if (error.isRefusal) end(error.fact.code, error);
      else tell({ connection: 'away', refusal: error.status ? error : undefined });
      // Spread out, so that a class does not come back all in one instant.
      await pause(Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2));
    }
  }

  function hangUp(): void {
    line.abort();
  }

  function stop(): void {
    isStopped = true;
    seat.leave();
    removeEventListener('offline', hangUp);
    hangUp();
  }

  addEventListener('offline', hangUp);
  void keepTrying();
  return stop;
}

const AT_FIRST: Following = { connection: 'connecting', skew: 0 };

/** A room as it stands, for as long as the view is mounted. Its code may change: `room.code` is the present one. */
export function useRoom(code: string): Following {
  const [following, setFollowing] = useState(AT_FIRST);
  useEffect(() => followRoom(code, setFollowing), [code]);
  return following;
}
