// A player is in a room, waits at its gate, or is kept out. A removal shuts the gate, as a new token costs nothing.
import { refusal } from '@parlour/protocol';
import type { MemberBody, Room as RoomView } from '@parlour/protocol/schemas/rooms';
import { asId, legible, type Database } from '../database/database.ts';
import { toldApart, type Named } from '../names.ts';
import { leaveFred } from './fred/table.ts';
import { checkHost, checkOwner, giveRole, roomsOf, type Room } from './rooms.ts';
import { enrol, nameMember } from './roster.ts';

type List = 'members' | 'waiting' | 'removals';

const MAX_MEMBERS = 100;
const MAX_ROOMS = 20;

async function playersOn(list: List, db: Database, { id }: Room): Promise<Named[]> {
  const players = await db
    .selectFrom(list)
    .innerJoin('players', 'players.id', 'player')
    .select(['players.id', 'name'])
    .where('room', '=', id)
    .orderBy(list === 'members' ? 'place' : 'player')
    .execute();
  return players.map(legible);
}

/** Names are told apart from the members' too, so that the host sees who is taking another's. */
export async function gateOf(db: Database, room: Room, members: Named[]): Promise<RoomView['gate']> {
  const removed = await playersOn('removals', db, room);
  const waiting = room.isShut ? await playersOn('waiting', db, room) : [];
  const outside =
    removed.length + waiting.length > 0
      ? toldApart([...members, ...removed, ...waiting]).slice(members.length)
      : [];
  return {
    isShut: Boolean(room.isShut),
    waiting: outside.slice(removed.length),
    removed: outside.slice(0, removed.length),
  };
}

const isOn =
  (list: List) =>
  async (db: Database, { id }: Room, player: string): Promise<boolean> =>
    (await db.selectFrom(list).select('room').where('room', '=', id).where('player', '=', player).execute())
      .length > 0;

export const isMember = isOn('members');
export const wasRemoved = isOn('removals');
const isWaiting = isOn('waiting');

/** Answers whether the player was on it. */
async function strike(list: List, db: Database, { id }: Room, player: string): Promise<boolean> {
  const struck = await db
    .deleteFrom(list)
    .where('room', '=', id)
    .where('player', '=', asId(player))
    .returning('player')
    .execute();
  return struck.length > 0;
}

async function setGate(db: Database, { id }: Room, isShut: boolean): Promise<void> {
  await db
    .updateTable('rooms')
    .set({ is_shut: Number(isShut) })
    .where('id', '=', id)
    .execute();
}

export async function checkMember(db: Database, room: Room, player: string): Promise<void> {
  if (await isMember(db, room, player)) return;
  if (await wasRemoved(db, room, player)) throw refusal({ code: 'removed' });
  throw refusal({ code: (await isWaiting(db, room, player)) ? 'waiting' : 'not-member' });
}

const roomFull = (): Error => refusal({ code: 'room-full', most: MAX_MEMBERS });

const isInTooMany = async (db: Database, player: string): Promise<boolean> =>
  (await roomsOf(db, player)).length >= MAX_ROOMS;

async function seat(db: Database, room: Room, player: string): Promise<void> {
  const places = await db.selectFrom('members').select('place').where('room', '=', room.id).execute();
  if (places.length >= MAX_MEMBERS) throw roomFull();
  const place = Math.max(0, ...places.map((member) => member.place)) + 1;
  await enrol(db, room, player);
  await db.insertInto('members').values({ room: room.id, player, place }).execute();
}

export async function addMember(db: Database, room: Room, player: string): Promise<'new' | 'in' | 'waiting'> {
  if (await isMember(db, room, player)) return 'in';
  if (await wasRemoved(db, room, player)) throw refusal({ code: 'removed' });
  if (await isInTooMany(db, player)) throw refusal({ code: 'too-many-rooms', most: MAX_ROOMS });
  if (!room.isShut) return seat(db, room, player).then(() => 'new');
  const waiting = await playersOn('waiting', db, room);
  if (waiting.some(({ id }) => id === player)) return 'waiting';
  if (waiting.length >= MAX_MEMBERS) throw roomFull();
  await db.insertInto('waiting').values({ room: room.id, player }).execute();
  return 'waiting';
}

/** The host lets in one who waits, or was removed. Nobody else has asked to be there. */
export async function admit(db: Database, room: Room, player: string): Promise<void> {
  if ((await strike('waiting', db, room, player)) || (await strike('removals', db, room, player))) {
    if (await isInTooMany(db, player)) throw refusal({ code: 'guest-in-too-many', most: MAX_ROOMS });
    await seat(db, room, player);
  } else if (!(await isMember(db, room, asId(player)))) throw refusal({ code: 'no-member' });
}

/** Lets in all who wait, as far as there are seats and they may join another room. Those who were removed stay out. */
export async function openGate(db: Database, room: Room): Promise<void> {
  let free = MAX_MEMBERS - (await playersOn('members', db, room)).length;
  for (const { id } of await playersOn('waiting', db, room))
    if (!(await isInTooMany(db, id)) && free-- > 0) await seat(db, room, id);
  await db.deleteFrom('waiting').where('room', '=', room.id).execute();
  await setGate(db, room, false);
}

/** A member leaves, or the host removes one, or turns away one who waits. */
export async function removeMember(db: Database, room: Room, caller: string, player: string): Promise<void> {
  if (caller !== player) checkHost(room, caller);
  if (player === room.hostId) throw refusal({ code: 'host-stays' });
  if (!(await strike('members', db, room, player)) && !(await strike('waiting', db, room, player)))
    throw refusal({ code: 'no-member' });
  await giveRole(db, room, player, 'member');
  await leaveFred(db, room, player);
  if (caller === player) return;
  await db.insertInto('removals').values({ room: room.id, player }).execute();
  await setGate(db, room, true);
}

export async function changeMember(
  db: Database,
  room: Room,
  caller: string,
  player: string,
  { name, role }: MemberBody,
): Promise<void> {
  if (role) checkOwner(room, caller);
  if (!(await isMember(db, room, asId(player)))) throw refusal({ code: 'no-member' });
  if (name) await nameMember(db, room, { id: player, name }, true);
  if (role) await giveRole(db, room, player, role);
}
