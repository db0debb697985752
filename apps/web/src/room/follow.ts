import { asCallError, type CallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import type { Room, RoomEvents } from '@parlour/protocol/schemas/rooms';
import { createParser } from 'eventsource-parser';
import { useEffect, useState } from 'react';
import { movedRoom } from './code.ts';

/** The server pings every 15 seconds. */
const SILENCE_MS = 40_000;
const FIRST_ANSWER_MS = 10_000;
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
  connection: 'connecting' | 'live' | 'away' | 'ended';
  /** The server's clock less this device's, in milliseconds. */
  skew: number;
  /** The stream's last word, or the code of a refusal. */
  ending?: string;
  refusal?: CallError;
}

type Listener = (change: (before: Following) => Following) => void;

function withProgress(room: Room | undefined, news: RoomEvents['progress']): Room | undefined {
  if (room?.race?.id !== news.race) return room;
  return { ...room, race: { ...room.race, progress: { ...room.race.progress, ...news.progress } } };
}

/** Keeps `listener` told of a room, through dropped connections and changes of code. Gives the way to stop. */
function followRoom(code: string, listener: Listener): () => void {
  let known: { code: string; id?: string } = { code };
  let isStopped = false;
  let failures = 0;
  let line = new AbortController();
  let timer: ReturnType<typeof setTimeout>;

  function tell(change: Partial<Following>): void {
    if (!isStopped) listener((before) => ({ ...before, ...change }));
  }

  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    if (!isStopped) timer = setTimeout(then, ms);
  }

  function end(ending?: string, refusal?: CallError): void {
    tell({ connection: 'ended', ending, refusal });
    stop();
  }

  function hear(event: string | undefined, data: string): void {
    if (event === 'room') {
      const room = JSON.parse(data) as Room;
      known = room;
      failures = 0;
      tell({ room, connection: 'live', skew: room.now - Date.now(), refusal: undefined });
    } else if (event === 'progress') {
      listener((before) => ({ ...before, room: withProgress(before.room, JSON.parse(data)) }));
    } else if (event === 'end') end(JSON.parse(data).reason);
  }

  async function listen(): Promise<void> {
    line = new AbortController();
    after(FIRST_ANSWER_MS, hangUp);
    const { body } = await roomApi.events(known.code, line.signal);
    const reader = (body as NonNullable<typeof body>).pipeThrough(new TextDecoderStream()).getReader();
    const parser = createParser({ onEvent: ({ event, data }) => hear(event, data) });
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      after(SILENCE_MS, hangUp);
      parser.feed(part.value);
    }
  }

  async function listenAnywhere(): Promise<void> {
    try {
      await listen();
    } catch (error) {
      if (!known.id || isStopped) throw error;
      known = await movedRoom(known.id, error);
    }
  }

  async function connect(): Promise<void> {
    const error = await listenAnywhere().catch(asCallError);
    if (error?.isRefusal) return end(error.fact.code, error);
    tell({ connection: 'away', refusal: error?.status ? error : undefined });
    // Spread out, so that a class does not come back all in one instant.
    after(Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2), connect);
  }

  function hangUp(): void {
    line.abort();
  }

  function stop(): void {
    isStopped = true;
    clearTimeout(timer);
    removeEventListener('offline', hangUp);
    hangUp();
  }

  addEventListener('offline', hangUp);
  void connect();
  return stop;
}

const AT_FIRST: Following = { connection: 'connecting', skew: 0 };

/** A room as it stands, for as long as the view is mounted. Its code may change: `room.code` is the present one. */
export function useRoom(code: string): Following {
  const [following, setFollowing] = useState(AT_FIRST);
  useEffect(() => followRoom(code, setFollowing), [code]);
  return following;
}
