import { randomBytes } from 'node:crypto';
import type { Profile } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from './database/database.ts';
import { addDevice, hashOf } from './devices/devices.ts';
import { withdrawJudgments } from './hall/judgments.ts';

export type Player = Pick<Profile, 'id' | 'name' | 'passed'>;

/** A player, at one of their devices. */
export type Caller = Player & { device: string };

export function addPlayer(db: Database, now: number, name: string, agent = ''): Player & { token: string } {
  const mark = randomBytes(16).toString('hex');
  const id = String(
    db.insert('INSERT INTO players (name, mark, joined_at) VALUES (:name, :mark, :now)', { name, mark, now }),
  );
  return { id, name, passed: null, token: addDevice(db, now, id, agent) };
}

export const playerWithToken = (db: Database, token: string): Caller | undefined =>
  db
    .rows<Caller>(
      `SELECT CAST(player AS TEXT) AS id, name, date(week / 1000, 'unixepoch') AS passed,
         CAST(devices.id AS TEXT) AS device
       FROM devices JOIN players ON players.id = player LEFT JOIN passes ON designer = player
       WHERE token_hash = :hash`,
      { hash: hashOf(token) },
    )
    .map(legible)
    .at(0);

export const renamePlayer = (db: Database, id: string, name: string): void =>
  void db.run('UPDATE players SET name = :name WHERE id = :id', { id, name });

/** With everything of theirs. Most of it goes by its foreign key. */
export function deletePlayer(db: Database, id: string): void {
  withdrawJudgments(db, id);
  db.run(`DELETE FROM fred_games WHERE :id IN (SELECT value FROM json_each(state, '$.players'))`, { id });
  db.run('DELETE FROM players WHERE id = :id', { id });
}
