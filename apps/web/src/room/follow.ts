import { createParser } from 'eventsource-parser';
import { asRoomError, call, request, roomRoute } from './api.ts';
import type { Listed, Race, Room } from './types.ts';

/** The server pings every 15 seconds. */
const SILENCE_MS = 40_000;
const FIRST_ANSWER_MS = 10_000;
const LONGEST_PAUSE_MS = 4000;

export interface Following {
  /** As it was last heard of. It stays while the connection is `away`. */
  room?: Room;
  connection: 'connecting' | 'live' | 'away' | 'ended';
  /** The server's clock less this device's, in milliseconds. */
  skew: number;
  /** The stream's last word, or the reason for a refusal. */
  ending?: string;
  /** The server's own words for a refusal. */
  problem?: string;
}

type Listener = (change: (before: Following) => Following) => void;

function withProgress(
  room: Room | undefined,
  news: { race: string } & Pick<Race, 'progress'>,
): Room | undefined {
  if (room?.race?.id !== news.race) return room;
  return { ...room, race: { ...room.race, progress: { ...room.race.progress, ...news.progress } } };
}

/** Keeps `listener` told of a room, through dropped connections and changes of code. Gives the way to stop. */
export function followRoom(code: string, listener: Listener): () => void {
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

  function end(ending?: string, problem?: string): void {
    tell({ connection: 'ended', ending, problem });
    stop();
  }

  function hear(event: string | undefined, data: string): void {
    if (event === 'room') {
      const room = JSON.parse(data) as Room;
      known = room;
      failures = 0;
      tell({ room, connection: 'live', skew: room.now - Date.now(), problem: undefined });
    } else if (event === 'progress') {
      listener((before) => ({ ...before, room: withProgress(before.room, JSON.parse(data)) }));
    } else if (event === 'end') end(JSON.parse(data).reason);
  }

  async function listen(): Promise<void> {
    line = new AbortController();
    after(FIRST_ANSWER_MS, hangUp);
    const { body } = await request(roomRoute(known.code, 'events'), { signal: line.signal });
    const reader = (body as NonNullable<typeof body>).pipeThrough(new TextDecoderStream()).getReader();
    const parser = createParser({ onEvent: ({ event, data }) => hear(event, data) });
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      after(SILENCE_MS, hangUp);
      parser.feed(part.value);
    }
  }

  /** The code may have changed while this member was away. */
  async function listenAnywhere(): Promise<void> {
    try {
      await listen();
    } catch (error) {
      if (asRoomError(error).reason !== 'no-room' || !known.id || isStopped) throw error;
      const { rooms } = await call<{ rooms: Listed[] }>('GET', 'rooms');
      const moved = rooms.find(({ id }) => id === known.id);
      if (!moved) throw error;
      known = moved;
    }
  }

  async function connect(): Promise<void> {
    const error = await listenAnywhere().catch(asRoomError);
    if (error?.isFinal) return end(error.reason, error.message);
    tell({ connection: 'away', problem: error?.status ? error.message : undefined });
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
