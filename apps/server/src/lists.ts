// What `parlour list` shows. Each row begins with the id that `parlour remove` takes.
import { legible, type Database } from './database/database.ts';
import { dateOf } from './hall/weeks.ts';

export type Listing = Record<string, string | number>[];

async function players(db: Database): Promise<Listing> {
  const rows = await db
    .selectFrom('players')
    .select(['id', 'joined_at', 'name', 'namesake'])
    .orderBy('id')
    .execute();
  return rows.map(legible).map(({ id, joined_at, name, namesake }) => ({
    id,
    joined: dateOf(joined_at),
    // As the hall shows it, so that the wrong Ada is not removed.
    name: namesake > 1 ? `${name} (${namesake})` : name,
  }));
}

async function designs(db: Database): Promise<Listing> {
  const rows = await db
    .selectFrom('designs')
    .innerJoin('players', 'players.id', 'designs.designer')
    .select(['designs.id', 'score', 'judgments', 'title', 'players.id as designerId', 'name as designer'])
    .orderBy('designs.id')
    .execute();
  return rows.map(legible);
}

async function rooms(db: Database): Promise<Listing> {
  const rows = await db
    .selectFrom('rooms')
    .innerJoin('players', 'players.id', 'host')
    .innerJoin('members', 'members.room', 'rooms.id')
    .select(['rooms.id', 'code', 'active_at', db.fn.countAll<number>().as('members'), 'rooms.name'])
    .select(['players.id as hostId', 'players.name as host'])
    .groupBy(['rooms.id', 'players.id'])
    .orderBy('rooms.id')
    .execute();
  return rows.map(legible).map(({ id, code, active_at, members, name, hostId, host }) => ({
    id,
    code,
    changed: dateOf(active_at),
    members,
    name,
    hostId,
    host: legible({ name: host }).name,
  }));
}

export const LISTS = { players, designs, rooms };
