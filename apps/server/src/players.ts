import { createHash, randomBytes } from 'node:crypto';
import type { Profile } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from './database/database.ts';

export type Player = Pick<Profile, 'id' | 'name' | 'passed'>;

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
    .rows<Player>(
      `SELECT CAST(id AS TEXT) AS id, name, date(week / 1000, 'unixepoch') AS passed
       FROM players LEFT JOIN passes ON designer = players.id WHERE token_hash = :hash`,
      { hash: hashOf(token) },
    )
    .map(legible)
    .at(0);
