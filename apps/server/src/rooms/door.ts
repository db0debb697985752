import { refusal } from '@parlour/protocol';
import type { Room as RoomView } from '@parlour/protocol/schemas/rooms';
import type { Context } from 'hono';
import { callerOf, type Services } from '../api/requests.ts';
import type { Database } from '../database/database.ts';
import type { Channel } from './channel.ts';
import type { Live } from './live.ts';
import { checkMember, isMember } from './members.ts';
import { checkHost, findRoom, findRoomById, IDLE_DAYS, markActive, type Room } from './rooms.ts';
import { viewsOf } from './view.ts';

export type RoomServices = Services & { live: Live };

type Role = 'anyone' | 'member' | 'host';

/** A request that has been let into a room. */
interface Visit {
  player: string;
  room: Room;
  channel: Channel;
  view(): RoomView;
  /** Writes, and then sends everyone the room. The caller's right is checked again in the transaction. */
  change<Result>(work: (db: Database, room: Room, now: number) => Result): Promise<Result>;
}

export function viewOf({ store, live }: RoomServices, roomId: string, player: string): RoomView {
  return store.read((db, now) => {
    const room = findRoomById(db, now, roomId);
    if (!room) throw refusal({ code: 'no-room', idleDays: IDLE_DAYS });
    return viewsOf(db, now, room, live.channelOf(roomId))(player);
  });
}

/** The only way from a request's code to a room. */
export function enter(services: RoomServices, context: Context, role: Role, kind?: 'play'): Visit {
  const { store, limits, live } = services;
  const player = callerOf(services, context, kind).id;

  function admitted(db: Database, now: number): Room {
    const room = findRoom(db, now, context.req.param('code') ?? '');
    if (!room || !isMember(db, room, player)) {
      limits.guess(context, player, !room);
      if (!room) throw refusal({ code: 'no-room', idleDays: IDLE_DAYS });
      if (role !== 'anyone') checkMember(db, room, player);
    }
    if (role === 'host') checkHost(room, player);
    return room;
  }

  const room = store.read(admitted);
  if (context.req.method === 'GET') live.keepAlive(room);
  return {
    player,
    room,
    channel: live.channelOf(room.id),
    view: () => viewOf(services, room.id, player),
    async change(work) {
      const result = await store.write((db, now) => {
        const current = admitted(db, now);
        markActive(db, now, current);
        return work(db, current, now);
      });
      live.channelOf(room.id).changed();
      return result;
    },
  };
}
