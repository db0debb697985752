import type { Context } from 'hono';
import type { Clock, Hall } from '../contest/hall.ts';
import type { Database } from '../database/database.ts';
import type { Channel } from '../rooms/channel.ts';
import type { Live } from '../rooms/live.ts';
import { checkMember, isMember } from '../rooms/members.ts';
import { refusal } from '../rooms/refusals.ts';
import { checkHost, findRoom, findRoomById, markActive, type Room } from '../rooms/rooms.ts';
import { viewsOf, type RoomView } from '../rooms/view.ts';
import { callerOf } from './caller.ts';
import type { Limits } from './limits.ts';

export interface Services {
  hall: Hall;
  limits: Limits;
  live: Live;
  clock: Clock;
  trustProxy: boolean;
}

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

export function viewOf({ hall, live }: Services, roomId: string, player: string): RoomView {
  return hall.read((db, now) => {
    const room = findRoomById(db, now, roomId);
    if (!room) throw refusal('no-room');
    return viewsOf(db, now, room, live.channelOf(roomId))(player);
  });
}

/** The only way from a request's code to a room. */
export function enter(services: Services, context: Context, role: Role, kind?: 'play'): Visit {
  const { hall, limits, live } = services;
  const player = callerOf(context, hall, limits, kind).id;

  function admitted(db: Database, now: number): Room {
    const room = findRoom(db, now, context.req.param('code') ?? '');
    if (!room || !isMember(db, room, player)) {
      limits.guess(context, player, !room);
      if (!room) throw refusal('no-room');
      if (role !== 'anyone') checkMember(db, room, player);
    }
    if (role === 'host') checkHost(room, player);
    return room;
  }

  const room = hall.read(admitted);
  if (context.req.method === 'GET') live.keepAlive(room);
  return {
    player,
    room,
    channel: live.channelOf(room.id),
    view: () => viewOf(services, room.id, player),
    async change(work) {
      const result = await hall.write((db, now) => {
        const current = admitted(db, now);
        markActive(db, now, current);
        return work(db, current, now);
      });
      live.channelOf(room.id).changed();
      return result;
    },
  };
}
