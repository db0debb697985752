import { refusal } from '@parlour/protocol';
import { meantCode, randomCode } from '@parlour/protocol/code';
import type { Listed } from '@parlour/protocol/schemas/rooms';
import { legible, type Database } from '../database/database.ts';

export interface Room extends Omit<Listed, 'members'> {
  activeAt: number;
  dailiesAt: number;
}

export const IDLE_DAYS = 90;
const IDLE_MS = IDLE_DAYS * 86_400_000;
const LISTED = 'CAST(id AS TEXT) AS id, code, name, CAST(host AS TEXT) AS hostId';
/** An expired room is gone at once for every reader, and from the disk at the next sweep. */
const LASTING = `active_at > :now - ${IDLE_MS}`;
const SELECT_ROOM = `SELECT ${LISTED}, active_at AS activeAt, dailies_at AS dailiesAt FROM rooms WHERE ${LASTING}`;
const OF_PLAYER = 'id IN (SELECT room FROM members WHERE player = :player)';

export const findRoom = (db: Database, now: number, typed: string): Room | undefined =>
  db.row<Room>(`${SELECT_ROOM} AND code = :code`, { now, code: meantCode(typed) });

export const findRoomById = (db: Database, now: number, id: string): Room | undefined =>
  db.row<Room>(`${SELECT_ROOM} AND id = :id`, { now, id });

export const roomsOf = (db: Database, now: number, player: string): Listed[] =>
  db
    .rows<Listed>(
      `SELECT ${LISTED}, (SELECT count(*) FROM members WHERE room = rooms.id) AS members
       FROM rooms WHERE ${OF_PLAYER} AND ${LASTING} ORDER BY rooms.id`,
      { now, player },
    )
    .map(legible);

function unusedCode(db: Database): string {
  const code = randomCode();
  return db.row('SELECT 1 FROM rooms WHERE code = :code', { code }) ? unusedCode(db) : code;
}

export function addRoom(db: Database, now: number, host: string, name: string): Room {
  const code = unusedCode(db);
  const id = db.insert('INSERT INTO rooms (code, name, host, active_at) VALUES (:code, :name, :host, :now)', {
    code,
    name,
    host,
    now,
  });
  return { id: String(id), code, name, hostId: host, activeAt: now, dailiesAt: 0 };
}

export function checkHost(room: Room, player: string): void {
  if (room.hostId !== player) throw refusal({ code: 'not-host' });
}

/** Whoever is given the new code is welcome, even if they were once removed. */
export function changeCode(db: Database, { id }: Room): void {
  db.run('UPDATE rooms SET code = :code WHERE id = :id', { id, code: unusedCode(db) });
  db.run('DELETE FROM removals WHERE room = :id', { id });
}

export const closeRoom = (db: Database, { id }: Room): void =>
  void db.run('DELETE FROM rooms WHERE id = :id', { id });

/** Ends the room's race or game of Fred. */
export function clearPlay(db: Database, { id }: Room): void {
  db.run('DELETE FROM room_races WHERE room = :id', { id });
  db.run('DELETE FROM fred_games WHERE room = :id', { id });
}

export const markActive = (db: Database, now: number, { id }: Room): void =>
  void db.run('UPDATE rooms SET active_at = :now WHERE id = :id', { now, id });

/** Marks the player's rooms as having a new daily, and answers their ids. */
export function markDailyPosted(db: Database, now: number, player: string): string[] {
  db.run(
    `UPDATE rooms SET active_at = :now, dailies_at = max(dailies_at + 1, :now) WHERE ${OF_PLAYER} AND ${LASTING}`,
    { now, player },
  );
  return roomsOf(db, now, player).map(({ id }) => id);
}

export const deleteIdleRooms = (db: Database, now: number): void =>
  void db.run(`DELETE FROM rooms WHERE active_at <= :now - ${IDLE_MS}`, { now });
