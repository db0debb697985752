import { refusal } from '@parlour/protocol';
import { meantCode, randomCode } from '@parlour/protocol/code';
import type { Listed, MemberBody } from '@parlour/protocol/schemas/rooms';
import { asId, legible, type Database } from '../database/database.ts';
import { SHOWING } from '../database/schema.ts';

export interface Room extends Omit<Listed, 'members'> {
  cohostId: string | null;
  dailiesAt: number;
  isShut: number;
}

const LISTED = ['rooms.id', 'code', 'rooms.name', 'host as hostId'] as const;
const ROOM = [...LISTED, 'cohost as cohostId', 'dailies_at as dailiesAt', 'is_shut as isShut'] as const;

export const findRoom = (db: Database, typed: string): Promise<Room | undefined> =>
  // PostgreSQL cannot so much as compare text with a null character in it.
  db
    .selectFrom('rooms')
    .select(ROOM)
    .where('code', '=', meantCode(typed).replaceAll('\0', '?'))
    .executeTakeFirst();

export const findRoomById = (db: Database, id: string): Promise<Room | undefined> =>
  db.selectFrom('rooms').select(ROOM).where('id', '=', asId(id)).executeTakeFirst();

export async function roomsOf(db: Database, player: string): Promise<Listed[]> {
  const rooms = await db
    .selectFrom('members as own')
    .innerJoin('rooms', 'rooms.id', 'own.room')
    .innerJoin('members', 'members.room', 'rooms.id')
    .select([...LISTED, db.fn.countAll<number>().as('members')])
    .where('own.player', '=', player)
    .groupBy('rooms.id')
    .orderBy('rooms.id')
    .execute();
  return rooms.map(legible);
}

async function unusedCode(db: Database): Promise<string> {
  const code = randomCode();
  return (await findRoom(db, code)) ? unusedCode(db) : code;
}

export async function addRoom(db: Database, now: number, host: string, name: string): Promise<Room> {
  const code = await unusedCode(db);
  const { id } = await db
    .insertInto('rooms')
    .values({ code, name, host, active_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, code, name, hostId: host, cohostId: null, dailiesAt: 0, isShut: 0 };
}

export const hostsOf = ({ hostId, cohostId }: Room): string[] => (cohostId ? [hostId, cohostId] : [hostId]);

export const isHost = (room: Room, player: string): boolean => hostsOf(room).includes(player);

export function checkHost(room: Room, player: string): void {
  if (!isHost(room, player)) throw refusal({ code: 'not-host' });
}

/** For what a second host may not do. */
export function checkOwner(room: Room, player: string): void {
  checkHost(room, player);
  if (room.hostId !== player) throw refusal({ code: 'not-owner' });
}

/** One who hands the room over becomes its second host, unless it has another. */
export async function giveRole(
  db: Database,
  room: Room,
  player: string,
  role: MemberBody['role'],
): Promise<void> {
  const { id, hostId, cohostId } = room;
  if (player === hostId && role !== 'host') throw refusal({ code: 'host-stays' });
  if (player === hostId) return;
  const other = cohostId === player ? null : cohostId;
  const hosts =
    role === 'host'
      ? { host: player, cohost: other ?? hostId }
      : { cohost: role === 'cohost' ? player : other };
  await db.updateTable('rooms').set(hosts).where('id', '=', id).execute();
}

export async function changeCode(db: Database, { id }: Room): Promise<void> {
  await db
    .updateTable('rooms')
    .set({ code: await unusedCode(db) })
    .where('id', '=', id)
    .execute();
}

export async function closeRoom(db: Database, { id }: Room): Promise<void> {
  await db.deleteFrom('rooms').where('id', '=', id).execute();
}

/** Each room that the player hosts goes to its second host, or else the member who has been in it longest. */
export async function handOnRooms(
  db: Database,
  player: string,
): Promise<{ room: string; id: string; name: string }[]> {
  const handed = [];
  await db.updateTable('rooms').set({ cohost: null }).where('cohost', '=', player).execute();
  for (const { id: room, cohost } of await db
    .selectFrom('rooms')
    .select(['id', 'cohost'])
    .where('host', '=', player)
    .orderBy('id')
    .execute()) {
    const heir = await db
      .selectFrom('members')
      .innerJoin('players', 'players.id', 'player')
      .select(['room', 'players.id', 'name'])
      .where('room', '=', room)
      .where('player', cohost ? '=' : '!=', cohost ?? player)
      .orderBy('place')
      .executeTakeFirst();
    if (!heir) continue;
    await db.updateTable('rooms').set({ host: heir.id, cohost: null }).where('id', '=', room).execute();
    handed.push(legible(heir));
  }
  return handed;
}

/** Ends the room's game of Fred, or its race or match, which is kept. A match that is `goingOn` loses only its round. */
export async function clearPlay(db: Database, now: number, { id }: Room, goingOn = '0'): Promise<void> {
  await db
    .updateTable('activities')
    .set({ ended_at: now })
    .where('room', '=', id)
    .where('kind', '!=', 'pack')
    .where('id', '!=', goingOn)
    .where('ended_at', 'is', null)
    .execute();
  await db
    .updateTable('rounds')
    .set({ showing: SHOWING.no })
    .where('room', '=', id)
    .where('showing', '>', SHOWING.no)
    .execute();
  await db.deleteFrom('fred_games').where('room', '=', id).execute();
}

export async function markActive(db: Database, now: number, { id }: Room): Promise<void> {
  await db.updateTable('rooms').set({ active_at: now }).where('id', '=', id).execute();
}

/** Marks the player's rooms as having a new daily, and answers their ids. */
export async function markDailyPosted(db: Database, now: number, player: string): Promise<string[]> {
  const ids = (await roomsOf(db, player)).map(({ id }) => id);
  // One by one and in order, so that two players' writes never wait for each other's rooms.
  for (const id of ids) {
    await db
      .updateTable('rooms')
      .set((eb) => ({
        active_at: now,
        dailies_at: eb
          .case()
          .when('dailies_at', '>=', now)
          .then(eb('dailies_at', '+', 1))
          .else(now)
          .end(),
      }))
      .where('id', '=', id)
      .execute();
  }
  return ids;
}
