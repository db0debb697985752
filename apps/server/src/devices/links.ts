import { refusal } from '@parlour/protocol';
import { meantCode, randomCode } from '@parlour/protocol/code';
import type { Link } from '@parlour/protocol/schemas/devices';
import { legible, type Database } from '../database/database.ts';
import { hashOf } from './devices.ts';

const LASTS_MS = 600_000;

/** The player whom a code leads to, while it is good. */
export async function ownerOfLink(
  db: Database,
  now: number,
  typed: string,
): Promise<Record<'id' | 'name', string> | undefined> {
  const owner = await db
    .selectFrom('links')
    .innerJoin('devices', 'devices.id', 'device')
    .innerJoin('players', 'players.id', 'player')
    .select(['players.id', 'name'])
    .where('code_hash', '=', hashOf(meantCode(typed)))
    .where('ends_at', '>', now)
    // One that was made while the clock was ahead must not last until then.
    .where('ends_at', '<', now + 2 * LASTS_MS)
    .executeTakeFirst();
  return owner && legible(owner);
}

export async function addLink(db: Database, now: number, device: string): Promise<Link> {
  await db.deleteFrom('links').where('device', '=', device).where('ends_at', '<=', now).execute();
  const code = randomCode();
  const isNew = await db
    .insertInto('links')
    .values({ code_hash: hashOf(code), device, ends_at: now + LASTS_MS })
    .onConflict((clash) => clash.doNothing())
    .returning('device')
    .executeTakeFirst();
  return isNew ? { code, seconds: LASTS_MS / 1000 } : addLink(db, now, device);
}

export async function spendLink(db: Database, typed: string): Promise<void> {
  const spent = await db
    .deleteFrom('links')
    .where('code_hash', '=', hashOf(meantCode(typed)))
    .returning('device')
    .executeTakeFirst();
  if (!spent) throw refusal({ code: 'no-link' });
}
