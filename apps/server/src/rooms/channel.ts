import type { RoomEvents } from '@parlour/protocol/schemas/rooms';
import type { Warn } from '../database/open.ts';
import type { Clock, Store } from '../store.ts';
import { isMember, wasRemoved } from './members.ts';
import { findRoomById } from './rooms.ts';
import { viewsOf, type Presence, type Progress } from './view.ts';

/** One open stream. */
export interface Watcher {
  player: string;
  address: string;
  send(event: Uint8Array): void;
  /** Without a reason, the page connects again. */
  end(reason?: RoomEvents['end']['reason']): void;
}

/** Encoded once, however many it goes to. JSON has no line breaks to escape. */
export const eventOf = <Name extends keyof RoomEvents>(name: Name, data: RoomEvents[Name]): Uint8Array =>
  Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);

/** Short enough for a press in Fred to feel answered. */
const CHANGE_MS = 20;
/** Forty arriving together must not be forty views for each. */
const PRESENCE_MS = 300;
/** Sending costs more than anything else, so a batch waits for most of the 250 ms that a report may take. */
const PROGRESS_MS = 170;

/** Does `work` once, `ms` after the first of any number of calls. */
function batched(ms: number, work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      work();
    }, ms).unref();
  };
}

/** A room's open streams, and what is passed between them without being stored. */
export interface Channel extends Presence {
  readonly watchers: ReadonlySet<Watcher>;
  add(watcher: Watcher): void;
  drop(watcher: Watcher): void;
  /** Something lasting has changed: everyone is sent the room. */
  changed(): void;
  /** Counts those changes. */
  edition(): number;
  report(race: string, player: string, progress: Progress): void;
  /** When someone last reported or left. */
  usedAt(): number;
}

export function createChannel(roomId: string, store: Store, clock: Clock, warn: Warn): Channel {
  const watchers = new Set<Watcher>();
  let reports = { race: '', all: new Map<string, Progress>(), unsent: new Map<string, Progress>() };
  let usedAt = clock();
  let edition = 0;

  const presence: Presence = {
    isOnline: (player) => [...watchers].some((watcher) => watcher.player === player),
    progressIn: (race, player) => (race === reports.race ? reports.all.get(player) : undefined),
  };

  /** Membership is read afresh each time, so that nobody is sent a room that they have left. */
  function sendRoom(to: Watcher[]): void {
    if (to.length === 0) return;
    try {
      store.read((db, now) => {
        const room = findRoomById(db, now, roomId);
        if (!room) return to.forEach((watcher) => watcher.end('closed'));
        const viewFor = viewsOf(db, now, room, presence);
        for (const { player, send, end } of to) {
          if (isMember(db, room, player)) send(eventOf('room', viewFor(player)));
          else end(wasRemoved(db, room, player) ? 'removed' : 'left');
        }
      });
    } catch (error) {
      warn(`Room ${roomId} could not be read: ${(error as Error).message}`);
      for (const watcher of to) watcher.end();
    }
  }

  const roomChanged = batched(CHANGE_MS, () => sendRoom([...watchers]));
  const presenceChanged = batched(PRESENCE_MS, () => sendRoom([...watchers]));

  const sendProgress = batched(PROGRESS_MS, () => {
    const event = eventOf('progress', { race: reports.race, progress: Object.fromEntries(reports.unsent) });
    reports.unsent.clear();
    for (const watcher of watchers) watcher.send(event);
  });

  return {
    ...presence,
    watchers,
    add(watcher) {
      if (!presence.isOnline(watcher.player) && watchers.size > 0) presenceChanged();
      watchers.add(watcher);
      sendRoom([watcher]);
    },
    drop(watcher) {
      usedAt = clock();
      if (watchers.delete(watcher) && !presence.isOnline(watcher.player)) presenceChanged();
    },
    changed() {
      edition++;
      roomChanged();
    },
    edition: () => edition,
    report(race, player, progress) {
      usedAt = clock();
      // A slow request can outlast its race.
      if (Number(race) < Number(reports.race)) return;
      if (race !== reports.race) reports = { race, all: new Map(), unsent: new Map() };
      reports.all.set(player, progress);
      reports.unsent.set(player, progress);
      sendProgress();
    },
    usedAt: () => usedAt,
  };
}
