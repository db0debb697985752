import { createHash, randomBytes } from 'node:crypto';
import type { Database } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { withdrawJudgments } from './judgments.ts';
import { legible } from './labels.ts';

export interface Player {
  id: string;
  name: string;
  /** The Monday of the week in which they passed the Test. */
  passed: string | null;
}

const SELECT_PLAYER = `
  SELECT CAST(id AS TEXT) AS id, name, date(week / 1000, 'unixepoch') AS passed
  FROM players LEFT JOIN passes ON designer = players.id`;

// A token is 192 random bits, so a fast hash is enough: there is nothing to guess.
const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

export function addPlayer(db: Database, now: number, name: string): Player & { token: string } {
  const token = randomBytes(24).toString('hex');
  const id = db.insert('INSERT INTO players (name, token_hash, joined_at) VALUES (:name, :hash, :now)', {
    name,
    hash: hashOf(token),
    now,
  });
  return { id: String(id), name, passed: null, token };
}

export const playerWithToken = (db: Database, token: string): Player | undefined =>
  db
    .rows<Player>(`${SELECT_PLAYER} WHERE token_hash = :hash`, { hash: hashOf(token) })
    .map(legible)
    .at(0);

/** Removes a player with their designs, their pass and the points that they gave. */
export function deletePlayer(db: Database, id: string): Player {
  const player = db.row<Player>(`${SELECT_PLAYER} WHERE players.id = :id`, { id });
  if (!player) throw new Refusal(404, `There is no player ${JSON.stringify(id)}.`);
  withdrawJudgments(db, id);
  db.run('DELETE FROM players WHERE id = :id', { id });
  return legible(player);
}
