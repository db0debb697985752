import { refusal } from '@parlour/protocol';
import { legible, type Database } from '../database/database.ts';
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

export const membersOf = (db: Database, { id }: Room): Member[] =>
  toldApart(
    db
      .rows<Member>(
        `SELECT CAST(player AS TEXT) AS id, name FROM members JOIN players ON players.id = player
         WHERE room = :id ORDER BY members.rowid`,
        { id },
      )
      .map(legible),
  );

export const isMember = (db: Database, { id }: Room, player: string): boolean =>
  db.row('SELECT 1 FROM members WHERE room = :id AND player = :player', { id, player }) !== undefined;

export const wasRemoved = (db: Database, { id }: Room, player: string): boolean =>
  db.row('SELECT 1 FROM removals WHERE room = :id AND player = :player', { id, player }) !== undefined;

export function checkMember(db: Database, room: Room, player: string): void {
  if (!isMember(db, room, player))
    throw refusal({ code: wasRemoved(db, room, player) ? 'removed' : 'not-member' });
}

/** Answers whether the player is new to the room. */
export function addMember(db: Database, now: number, room: Room, player: string): boolean {
  if (isMember(db, room, player)) return false;
  if (wasRemoved(db, room, player)) throw refusal({ code: 'removed' });
  if (membersOf(db, room).length >= MAX_MEMBERS) throw refusal({ code: 'room-full', most: MAX_MEMBERS });
  if (roomsOf(db, now, player).length >= MAX_ROOMS)
    throw refusal({ code: 'too-many-rooms', most: MAX_ROOMS });
  db.run('INSERT INTO members VALUES (:id, :player)', { id: room.id, player });
  return true;
}

/** A member leaves, or the host removes one. */
export function removeMember(db: Database, room: Room, caller: string, player: string): void {
  if (caller !== player) checkHost(room, caller);
  if (player === room.hostId) throw refusal({ code: 'host-stays' });
  // Compared as text: to SQLite, "01" would be the host too.
  if (!membersOf(db, room).some(({ id }) => id === player)) throw refusal({ code: 'no-member' });
  db.run('DELETE FROM members WHERE room = :id AND player = :player', { id: room.id, player });
  if (caller !== player) db.run('INSERT INTO removals VALUES (:id, :player)', { id: room.id, player });
}
