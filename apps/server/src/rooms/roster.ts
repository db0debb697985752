// What a room calls each player. A name is settled as it is given, so no number moves when others come or go.
import { legible, type Database } from '../database/database.ts';
import { toldApart, type Named } from '../names.ts';

type Place = { id: string };

export type Enrolled = Named & { isGone: boolean };

/** The members in order of joining, and then all who have been. */
export async function rosterOf(db: Database, { id }: Place): Promise<Enrolled[]> {
  const rows = await db
    .selectFrom('roster')
    .leftJoin('members', (join) =>
      join.onRef('members.room', '=', 'roster.room').onRef('members.player', '=', 'roster.player'),
    )
    .select(['roster.player as id', 'name', 'place'])
    .where('roster.room', '=', id)
    .orderBy('roster.player')
    .execute();
  rows.sort((a, b) => (a.place ?? Number.MAX_VALUE) - (b.place ?? Number.MAX_VALUE));
  return toldApart(rows.map(legible)).map((named, at) => ({ ...named, isGone: rows[at].place === null }));
}

export const membersOf = async (db: Database, room: Place): Promise<Named[]> =>
  (await rosterOf(db, room)).filter(({ isGone }) => !isGone).map(({ id, name }) => ({ id, name }));

/** With a number, if another member has that name. */
export async function nameMember(db: Database, room: Place, member: Named, isGiven: boolean): Promise<void> {
  const others = (await membersOf(db, room)).filter(({ id }) => id !== member.id);
  const named = { name: toldApart([...others, member])[others.length].name, is_given: Number(isGiven) };
  await db
    .insertInto('roster')
    .values({ room: room.id, player: member.id, ...named })
    .onConflict((clash) => clash.columns(['room', 'player']).doUpdateSet(named))
    .execute();
}

/** One who comes back has the name that they had. */
export async function enrol(db: Database, room: Place, player: string): Promise<void> {
  const { name, held, is_given } = await db
    .selectFrom('players')
    .leftJoin('roster', (join) => join.onRef('player', '=', 'players.id').on('room', '=', room.id))
    .select(['players.name', 'roster.name as held', 'is_given'])
    .where('players.id', '=', player)
    .executeTakeFirstOrThrow();
  await nameMember(db, room, { id: player, name: held ?? name }, Boolean(is_given));
}

/** Rooms follow a player's own change of name, except where a host has named them. */
export async function followName(db: Database, player: Named): Promise<void> {
  const rooms = await db
    .selectFrom('roster')
    .select('room as id')
    .where('player', '=', player.id)
    .where('is_given', '=', 0)
    .execute();
  for (const room of rooms) await nameMember(db, room, player, false);
}
