import { refusal } from '@parlour/protocol';
import type { Room as RoomView } from '@parlour/protocol/schemas/rooms';
import type { Context } from 'hono';
import { asCaller, callerOf, type Services } from '../api/requests.ts';
import type { Database } from '../database/database.ts';
import type { Channel } from './channel.ts';
import type { Live } from './live.ts';
import { checkMember, isMember } from './members.ts';
import { checkHost, findRoom, findRoomById, markActive, type Room } from './rooms.ts';
import { viewsOf } from './view.ts';

export type RoomServices = Services & { live: Live };

type Role = 'anyone' | 'member' | 'host';

/** A request that has been let into a room. */
interface Visit {
  player: string;
  device: string;
  room: Room;
  channel: Channel;
  view(): Promise<RoomView>;
  /** Writes, and then sends everyone the room. The caller's right is checked again in the transaction. */
  change<Result>(work: (db: Database, room: Room, now: number) => Promise<Result>): Promise<Result>;
}

export const viewOf = ({ store, live }: RoomServices, roomId: string, player: string): Promise<RoomView> =>
  store.read(async (db, now) => {
    const room = await findRoomById(db, roomId);
    if (!room) throw refusal({ code: 'no-room' });
    return (await viewsOf(db, now, room, live.channelOf(roomId)))(player);
  });

/** The only way from a request's code to a room. */
export async function enter(
  services: RoomServices,
  context: Context,
  role: Role,
  kind?: 'play' | 'read',
): Promise<Visit> {
  const { store, limits, live } = services;
  const { id: player, device } = await callerOf(services, context, kind);

  async function lookUp(db: Database): Promise<{ room?: Room; isIn: boolean }> {
    const room = await findRoom(db, context.req.param('code') ?? '');
    return { room, isIn: room !== undefined && (await isMember(db, room, player)) };
  }

  async function admitted(db: Database, { room, isIn }: Awaited<ReturnType<typeof lookUp>>): Promise<Room> {
    if (!room) throw refusal({ code: 'no-room' });
    if (!isIn && role !== 'anyone') await checkMember(db, room, player);
    if (role === 'host') checkHost(room, player);
    return room;
  }

  const found = await store.read(lookUp);
  if (!found.isIn) await limits.guess(context, player, !found.room);
  const room = await store.read((db) => admitted(db, found));
  return {
    player,
    device,
    room,
    channel: live.channelOf(room.id),
    view: () => viewOf(services, room.id, player),
    async change(work) {
      const result = await store.write(
        asCaller(context, async (db, now) => {
          const current = await admitted(db, await lookUp(db));
          await markActive(db, now, current);
          return work(db, current, now);
        }),
        `player ${player}`,
        `room ${room.id}`,
      );
      live.channelOf(room.id).changed();
      return result;
    },
  };
}
