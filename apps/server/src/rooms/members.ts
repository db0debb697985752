import { refusal } from '@parlour/protocol';
import { asId, legible, type Database } from '../database/database.ts';
import { checkHost, roomsOf, type Room } from './rooms.ts';

type Member = Record<'id' | 'name', string>;

const MAX_MEMBERS = 100;
const MAX_ROOMS = 20;

/** A name that an earlier member has is followed by a number: "Ada", "Ada (2)". */
function toldApart(members: Member[]): Member[] {
  const asRead = (name: string): string =>
    name
      .normalize('NFKC')
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
      .toLowerCase();
  const taken = new Set<string>();
  return members.map(({ id, name }) => {
    let shown = name;
    for (let count = 2; taken.has(asRead(shown)); count++) shown = `${name} (${count})`;
    taken.add(asRead(shown));
    return { id, name: shown };
  });
}

export async function membersOf(db: Database, { id }: Room): Promise<Member[]> {
  const members = await db
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'player')
    .select(['players.id', 'name'])
    .where('room', '=', id)
    .orderBy('place')
    .execute();
  return toldApart(members.map(legible));
}

const isIn =
  (table: 'members' | 'removals') =>
  async (db: Database, { id }: Room, player: string): Promise<boolean> =>
    (await db.selectFrom(table).select('room').where('room', '=', id).where('player', '=', player).execute())
      .length > 0;

export const isMember = isIn('members');
export const wasRemoved = isIn('removals');

export async function checkMember(db: Database, room: Room, player: string): Promise<void> {
  if (!(await isMember(db, room, player)))
    throw refusal({ code: (await wasRemoved(db, room, player)) ? 'removed' : 'not-member' });
}

/** Answers whether the player is new to the room. */
export async function addMember(db: Database, room: Room, player: string): Promise<boolean> {
  if (await isMember(db, room, player)) return false;
  if (await wasRemoved(db, room, player)) throw refusal({ code: 'removed' });
  const places = await db.selectFrom('members').select('place').where('room', '=', room.id).execute();
  if (places.length >= MAX_MEMBERS) throw refusal({ code: 'room-full', most: MAX_MEMBERS });
  if ((await roomsOf(db, player)).length >= MAX_ROOMS)
    throw refusal({ code: 'too-many-rooms', most: MAX_ROOMS });
  const place = Math.max(0, ...places.map((member) => member.place)) + 1;
  await db.insertInto('members').values({ room: room.id, player, place }).execute();
  return true;
}

/** A member leaves, or the host removes one. */
export async function removeMember(db: Database, room: Room, caller: string, player: string): Promise<void> {
  if (caller !== player) checkHost(room, caller);
  if (player === room.hostId) throw refusal({ code: 'host-stays' });
  if (!(await isMember(db, room, asId(player)))) throw refusal({ code: 'no-member' });
  await db.deleteFrom('members').where('room', '=', room.id).where('player', '=', player).execute();
  if (caller !== player) await db.insertInto('removals').values({ room: room.id, player }).execute();
}
