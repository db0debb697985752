import type { RoomEvents } from '@parlour/protocol/schemas/rooms';
import type { Database, Warn } from '../database/database.ts';
import { devicesIn } from '../devices/devices.ts';
import { obstacleOf } from '../faults.ts';
import type { Clock, Store } from '../store.ts';
import { isMember, wasRemoved } from './members.ts';
import { findRoomById } from './rooms.ts';
import { viewsOf, type Presence, type Progress } from './view.ts';

/** One open stream. */
export interface Watcher {
  player: string;
  device: string;
  address: string;
  send(event: Uint8Array): void;
  /** Without a reason, the page connects again. */
  end(reason?: RoomEvents['end']['reason']): void;
}

/** How far a racer is. */
interface Word {
  race: string;
  player: string;
  progress: Progress;
  /** Where ranks are hidden, the only others who may hear it. */
  audience?: string[];
}

/** What one process tells the others of a room. */
export type News = { room: string } & (
  | { kind: 'changed' }
  | { kind: 'here'; players: string[] }
  | ({ kind: 'progress' } & Word)
);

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

/** A room's open streams in this process, and what is passed between all its streams without being stored. */
export interface Channel extends Presence {
  readonly watchers: ReadonlySet<Watcher>;
  add(watcher: Watcher): void;
  drop(watcher: Watcher): void;
  /** Call it once something lasting is committed: everyone, on every process, is sent the room. */
  changed(): void;
  isUnchangedSince(edition: number): boolean;
  report(word: Word): void;
  hear(news: News, from: string): void;
  recap(): News[];
  /** Nobody is known to be watching through that process. */
  forget(from: string): void;
  /** Since when nobody has watched or reported anywhere. */
  idleSince(): number;
}

export interface Surroundings {
  store: Store;
  clock: Clock;
  warn: Warn;
  tell(news: News): void;
  /** A number larger than any before. */
  nextEdition(): number;
}

export function createChannel(
  roomId: string,
  { store, clock, warn, tell, nextEdition }: Surroundings,
): Channel {
  const watchers = new Set<Watcher>();
  /** Those who are owed the room, and those who have never had it. */
  const [owed, newcomers] = [new Set<Watcher>(), new WeakSet<Watcher>()];
  /** The players who are watching through each other process. */
  const elsewhere = new Map<string, string[]>();
  let reports = { race: '', all: new Map<string, Progress>(), unsent: new Map<string, Progress>() };
  let audience: Word['audience'];
  /** Those whose latest report came to this process. */
  const ownReporters = new Set<string>();
  let usedAt = clock();
  let edition = 0;
  let isSending = false;

  const playersHere = (): string[] => [...new Set([...watchers].map(({ player }) => player))];
  const presence: Presence = {
    isOnline(player) {
      for (const watcher of watchers) if (watcher.player === player) return true;
      return [...elsewhere.values()].some((players) => players.includes(player));
    },
    progressIn: (race, player) => (race === reports.race ? reports.all.get(player) : undefined),
  };

  /** Membership is read afresh each time, so that nobody is sent a room that they have left. */
  async function deliver(db: Database, now: number, to: Watcher[]): Promise<void> {
    const room = await findRoomById(db, roomId);
    if (!room) return to.forEach((watcher) => watcher.end('closed'));
    const viewFor = await viewsOf(db, now, room, presence);
    const devices = new Set((await devicesIn(db, roomId)).map(({ id }) => id));
    for (const watcher of to) {
      const { player, device, send, end } = watcher;
      if (devices.has(device)) send(eventOf('room', viewFor(player)));
      else if (await isMember(db, room, player)) end();
      else end((await wasRemoved(db, room, player)) ? 'removed' : 'left');
      newcomers.delete(watcher);
    }
  }

  /** One reading at a time, so that an older view never follows a newer. */
  async function sendRoom(to: Iterable<Watcher>): Promise<void> {
    for (const watcher of to) owed.add(watcher);
    if (isSending) return;
    isSending = true;
    while (owed.size > 0) {
      const batch = [...owed];
      owed.clear();
      await store
        .read((db, now) => deliver(db, now, batch))
        .catch((error: Error) => {
          if (!obstacleOf(error)) warn(`Room ${roomId} could not be read: ${error.message}`);
          for (const watcher of batch) watcher.end();
        });
    }
    isSending = false;
    if (reports.unsent.size > 0) sendProgress();
  }

  const roomChanged = batched(CHANGE_MS, () => sendRoom(watchers));
  const presenceChanged = batched(PRESENCE_MS, () => sendRoom(watchers));

  const sendProgress = batched(PROGRESS_MS, () => {
    if (reports.unsent.size === 0) return;
    const event = eventOf('progress', { race: reports.race, progress: Object.fromEntries(reports.unsent) });
    for (const watcher of watchers)
      if (!newcomers.has(watcher) && (audience?.includes(watcher.player) ?? true)) watcher.send(event);
    // A view that is being read may lack these, so they go again after it.
    if (!isSending) reports.unsent.clear();
  });

  function noteChange(): void {
    edition = nextEdition();
    roomChanged();
  }

  function noteProgress(word: Word, isOwn: boolean): void {
    const { race, player, progress } = word;
    usedAt = clock();
    // A slow request can outlast its race.
    if (Number(race) < Number(reports.race)) return;
    if (race !== reports.race) reports = { race, all: new Map(), unsent: new Map() };
    audience = word.audience;
    ownReporters[isOwn ? 'add' : 'delete'](player);
    reports.all.set(player, progress);
    if (watchers.size === 0) return;
    reports.unsent.set(player, progress);
    sendProgress();
  }

  const here = (): News => ({ room: roomId, kind: 'here', players: playersHere() });

  return {
    ...presence,
    watchers,
    add(watcher) {
      if (!presence.isOnline(watcher.player) && watchers.size > 0) presenceChanged();
      watchers.add(watcher);
      newcomers.add(watcher);
      tell(here());
      void sendRoom([watcher]);
    },
    drop(watcher) {
      usedAt = clock();
      owed.delete(watcher);
      if (!watchers.delete(watcher)) return;
      tell(here());
      if (!presence.isOnline(watcher.player)) presenceChanged();
    },
    changed() {
      noteChange();
      tell({ room: roomId, kind: 'changed' });
    },
    isUnchangedSince: (since) => edition <= since,
    report(word) {
      noteProgress(word, true);
      tell({ room: roomId, kind: 'progress', ...word });
    },
    hear(news, from) {
      if (news.kind === 'changed') return noteChange();
      if (news.kind === 'progress') return noteProgress(news, false);
      if (news.players.length > 0) elsewhere.set(from, news.players);
      else elsewhere.delete(from);
      presenceChanged();
    },
    recap: () => [
      ...(watchers.size > 0 ? [here()] : []),
      ...[...reports.all]
        .filter(([player]) => ownReporters.has(player))
        .map(([player, progress]): News => ({
          room: roomId,
          kind: 'progress',
          race: reports.race,
          player,
          progress,
          audience,
        })),
    ],
    forget: (from) => void (elsewhere.delete(from) && presenceChanged()),
    idleSince: () => (watchers.size > 0 || elsewhere.size > 0 ? Infinity : usedAt),
  };
}
