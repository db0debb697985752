import { refusal } from '@parlour/protocol';
import type { Warn } from '../database/open.ts';
import type { Work } from '../database/writes.ts';
import { causeOf } from '../faults.ts';
import type { Clock, Store } from '../store.ts';
import { createChannel, eventOf, type Channel, type Watcher } from './channel.ts';
import { deleteOldDailies } from './dailies.ts';
import { isMember } from './members.ts';
import { deleteIdleRooms, findRoomById, markActive, type Room } from './rooms.ts';

const STREAMS_A_PLAYER = 8;
const STREAMS_AN_ADDRESS = 3000;
const STREAMS = 5000;
const PING_MS = 15_000;
const HOUR_MS = 3_600_000;

/** Every room's channel, with the limits and the upkeep that they share. */
export interface Live {
  channelOf(roomId: string): Channel;
  /** Throws the refusal for one stream too many. */
  checkRoomFor(address: string): void;
  /** Answers with what to call once the stream has ended. */
  watch(roomId: string, watcher: Watcher): () => void;
  /** Puts off a room's expiry, with at most one write an hour. */
  keepAlive(room: Room): void;
  close(): void;
}

export function createLive(store: Store, clock: Clock, warn: Warn): Live {
  const channels = new Map<string, Channel>();
  const watchers = new Set<Watcher>();
  let isClosed = false;

  const complain = (error: unknown): void => warn(`The rooms’ upkeep failed: ${causeOf(error)}.`);
  const writeUnasked = (work: Work<void>): void => void store.write(work).catch(complain);

  function channelOf(roomId: string): Channel {
    const channel = channels.get(roomId) ?? createChannel(roomId, store, clock, warn);
    channels.set(roomId, channel);
    return channel;
  }

  function keepAlive(room: Room): void {
    if (clock() - room.activeAt > HOUR_MS) writeUnasked((db, now) => markActive(db, now, room));
  }

  /** Also finds what `parlour remove` has done from another process. */
  const tend: Work<void> = (db, now) => {
    const ping = eventOf('ping', { now });
    for (const [id, channel] of channels) {
      if (channel.watchers.size === 0) {
        if (now - channel.usedAt() > HOUR_MS) channels.delete(id);
        continue;
      }
      const room = findRoomById(db, now, id);
      if (room) keepAlive(room);
      for (const { player, send } of channel.watchers) {
        if (room && isMember(db, room, player)) send(ping);
        else channel.changed();
      }
    }
  };

  const timers = [
    setInterval(() => {
      try {
        store.read(tend);
      } catch (error) {
        complain(error);
      }
    }, PING_MS),
    setInterval(() => writeUnasked(sweep), HOUR_MS),
  ];

  return {
    channelOf,
    keepAlive,
    checkRoomFor(address) {
      if (watchers.size < STREAMS_AN_ADDRESS) return;
      const fromThere = [...watchers].filter((watcher) => watcher.address === address).length;
      if (watchers.size >= STREAMS || fromThere >= STREAMS_AN_ADDRESS)
        throw refusal({ code: 'too-many-streams' });
    },
    watch(roomId, watcher) {
      const channel = channelOf(roomId);
      // The oldest gives way, as it is often a phone's connection that died unseen.
      const own = [...watchers].filter(({ player }) => player === watcher.player);
      if (own.length >= STREAMS_A_PLAYER) own[0].end('replaced');
      if (isClosed) watcher.end();
      else {
        watchers.add(watcher);
        channel.add(watcher);
      }
      return () => {
        watchers.delete(watcher);
        channel.drop(watcher);
      };
    },
    close() {
      isClosed = true;
      timers.forEach(clearInterval);
      for (const watcher of watchers) watcher.end();
    },
  };
}

/** Deletes what has expired. */
export const sweep: Work<void> = (db, now) => {
  deleteIdleRooms(db, now);
  deleteOldDailies(db, now);
};
