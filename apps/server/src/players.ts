import { randomBytes } from 'node:crypto';
import type { Profile } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from './database/database.ts';
import { addDevice, hashOf } from './devices/devices.ts';
import { withdrawJudgments } from './hall/judgments.ts';
import { settleWeeks } from './hall/weeks.ts';
import { namesakeAfter, naming } from './names.ts';
import { endFredWith } from './rooms/fred/table.ts';
import { handOnRooms } from './rooms/rooms.ts';
import { followName } from './rooms/roster.ts';

type Player = Pick<Profile, 'id' | 'name'>;

/** A player, at one of their devices. */
export type Caller = Player & { device: string };

export async function addPlayer(
  db: Database,
  now: number,
  name: string,
  agent = '',
): Promise<Player & { passed: null; token: string }> {
  const { id } = await db
    .insertInto('players')
    .values({ ...(await naming(db, name)), mark: randomBytes(16).toString('hex'), joined_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, name, passed: null, token: await addDevice(db, now, id, agent) };
}

export async function playerWithToken(db: Database, token = ''): Promise<Caller | undefined> {
  const player = await db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'player')
    .select(['players.id', 'name', 'devices.id as device'])
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  return player && legible(player);
}

export async function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  const named = await naming(db, name);
  const held = await db
    .selectFrom('players')
    .select(['name', 'name_key', 'namesake'])
    .where('id', '=', id)
    .executeTakeFirst();
  // A change of spelling keeps the number.
  if (held?.name_key === named.name_key && held.namesake >= namesakeAfter(0, name))
    named.namesake = held.namesake;
  await db.updateTable('players').set(named).where('id', '=', id).execute();
  if (held?.name !== name) await followName(db, { id, name });
}

/** With everything of theirs, most of it by its foreign key. Answers with the rooms that were handed on. */
export async function deletePlayer(db: Database, now: number, id: string): ReturnType<typeof handOnRooms> {
  await settleWeeks(db, now);
  await withdrawJudgments(db, id);
  await endFredWith(db, id);
  const handed = await handOnRooms(db, id);
  await db.deleteFrom('players').where('id', '=', id).execute();
  return handed;
}
