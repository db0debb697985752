import { refusal } from '@parlour/protocol';
import type { Engine, Warn } from '../database/database.ts';
import { joinPeers, type Peers } from '../peers.ts';
import { storeOf, type Clock } from '../store.ts';
import { createNotebook, type Notebook } from './activities/notebook.ts';
import {
  createChannel,
  eventOf,
  type Channel,
  type News,
  type Surroundings,
  type Watcher,
} from './channel.ts';

// These guard one process's sockets, so each process counts its own.
const STREAMS_A_PLAYER = 8;
const STREAMS_AN_ADDRESS = 3000;
const STREAMS = 5000;
const PING_MS = 15_000;
const HOUR_MS = 3_600_000;

/** Every room's channel, with the limits and the upkeep that they share. */
export interface Live {
  channelOf(roomId: string): Channel;
  notebook: Notebook;
  /** Counts the changes to all rooms. */
  edition(): number;
  /** Throws the refusal for one stream too many. */
  checkRoomFor(address: string): void;
  /** Answers with what to call once the stream has ended. */
  watch(roomId: string, watcher: Watcher): () => void;
  /** Ends every stream, and each that opens later. */
  endStreams(): void;
  close(): Promise<void>;
}

export async function createLive(engine: Engine, clock: Clock, warn: Warn): Promise<Live> {
  const channels = new Map<string, Channel>();
  const watchers = new Set<Watcher>();
  let peers: Peers<News> | undefined;
  let edition = 0;
  let isClosed = false;

  const surroundings: Surroundings = {
    store: storeOf(engine, clock),
    clock,
    warn,
    tell: (news) => peers?.tell(news),
    nextEdition: () => ++edition,
  };

  const notebook = createNotebook(surroundings.store);

  function channelOf(roomId: string): Channel {
    const channel = channels.get(roomId) ?? createChannel(roomId, surroundings);
    channels.set(roomId, channel);
    return channel;
  }

  peers = await joinPeers<News>(engine, {
    hear: (news, from) => channelOf(news.room).hear(news, from),
    recap: () => [...channels.values()].flatMap((channel) => channel.recap()),
    forget: (from) => channels.forEach((channel) => channel.forget(from)),
    catchUp: () => channels.forEach((channel, room) => channel.hear({ room, kind: 'changed' }, '')),
  });

  const tending = setInterval(() => {
    const now = clock();
    const ping = eventOf('ping', { now });
    for (const watcher of watchers) watcher.send(ping);
    for (const [id, channel] of channels) if (now - channel.idleSince() > HOUR_MS) channels.delete(id);
  }, PING_MS);

  return {
    channelOf,
    notebook,
    edition: () => edition,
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
    endStreams() {
      isClosed = true;
      for (const watcher of watchers) watcher.end();
    },
    async close() {
      clearInterval(tending);
      await notebook.flush();
      await peers?.close();
    },
  };
}
