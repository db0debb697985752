import { createHash, randomBytes } from 'node:crypto';
import { refusal } from '@parlour/protocol';
import type { Device } from '@parlour/protocol/schemas/devices';
import type { Database } from '../database/database.ts';

const MAX_DEVICES = 50;

// A token is 192 random bits, so a fast hash is enough: there is nothing to guess.
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

// The first that fits, as each browser also claims to be those after it.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** All that is kept of a User-Agent: enough for a player to tell their devices apart. */
function kindOf(agent: string): Pick<Device, 'browser' | 'system'> {
  const firstOf = (signs: Record<string, RegExp>): string | null =>
    Object.keys(signs).find((name) => signs[name].test(agent)) ?? null;
  return { browser: firstOf(BROWSERS), system: firstOf(SYSTEMS) };
}

export const devicesOf = (db: Database, player: string): Promise<Omit<Device, 'isThis'>[]> =>
  db
    .selectFrom('devices')
    .select(['id', 'browser', 'system', 'added_at as addedAt'])
    .where('player', '=', player)
    .orderBy('id')
    .execute();

/** Those of all a room's members. */
export const devicesIn = (
  db: Database,
  room: string,
): Promise<Record<'id' | 'player' | 'token_hash', string>[]> =>
  db
    .selectFrom('members')
    .innerJoin('devices', 'devices.player', 'members.player')
    .select(['id', 'devices.player', 'token_hash'])
    .where('room', '=', room)
    .execute();

/** Answers with its token. */
export async function addDevice(db: Database, now: number, player: string, agent: string): Promise<string> {
  if ((await devicesOf(db, player)).length >= MAX_DEVICES)
    throw refusal({ code: 'too-many-devices', most: MAX_DEVICES });
  const token = randomBytes(24).toString('hex');
  await db
    .insertInto('devices')
    .values({ player, token_hash: hashOf(token), ...kindOf(agent), added_at: now })
    .execute();
  return token;
}

/** A token from before there were devices has no description until it makes a link. */
export async function describeDevice(db: Database, id: string, agent: string): Promise<void> {
  await db.updateTable('devices').set(kindOf(agent)).where('id', '=', id).execute();
}

/** The last one stays, or nobody could reach or delete the player. */
export async function removeDevice(db: Database, player: string, id: string): Promise<void> {
  const devices = await devicesOf(db, player);
  if (!devices.some((device) => device.id === id)) throw refusal({ code: 'no-device' });
  if (devices.length === 1) throw refusal({ code: 'last-device' });
  await db.deleteFrom('devices').where('id', '=', id).execute();
}
