import { meantCode, randomCode } from '@parlour/protocol/code';
import type { Link } from '@parlour/protocol/schemas/devices';
import { legible, type Database } from '../database/database.ts';
import { hashOf } from './devices.ts';

const LASTS_MS = 600_000;

/** The player whom a code leads to, while it is good. */
export const ownerOfLink = (
  db: Database,
  now: number,
  typed: string,
): Record<'id' | 'name', string> | undefined =>
  db
    .rows<Record<'id' | 'name', string>>(
      `SELECT CAST(player AS TEXT) AS id, name
       FROM links JOIN devices ON devices.id = device JOIN players ON players.id = player
       WHERE code_hash = :hash AND ends_at > :now`,
      { hash: hashOf(meantCode(typed)), now },
    )
    .map(legible)
    .at(0);

export function addLink(db: Database, now: number, device: string): Link {
  db.run('DELETE FROM links WHERE ends_at <= :now', { now });
  const code = randomCode();
  const values = { hash: hashOf(code), device, end: now + LASTS_MS };
  const isNew = db.run('INSERT OR IGNORE INTO links VALUES (:hash, :device, :end)', values) > 0;
  return isNew ? { code, seconds: LASTS_MS / 1000 } : addLink(db, now, device);
}

export const spendLink = (db: Database, typed: string): void =>
  void db.run('DELETE FROM links WHERE code_hash = :hash', { hash: hashOf(meantCode(typed)) });
