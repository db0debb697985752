import { refusal } from '@parlour/protocol';
import { SyncBody } from '@parlour/protocol/schemas/devices';
import { NameBody } from '@parlour/protocol/schemas/fields';
import { Hono, type Context } from 'hono';

import { asCaller, bodyOf, bodyUpTo, callerOf, tokenOf, type Services } from '../api/requests.ts';
import type { Scope } from '../database/database.ts';
import { nameKeyOf } from '../names.ts';
import { addPlayer, deletePlayer, playerWithToken, renamePlayer } from '../players.ts';

import type { RoomServices } from '../rooms/door.ts';
import { roomsOf } from '../rooms/rooms.ts';
import type { Work } from '../store.ts';
import { addDevice, describeDevice, devicesOf, removeDevice } from './devices.ts';
import { addLink, ownerOfLink, spendLink } from './links.ts';
import { exchange, MAX_RECORD_BYTES, newRun } from './records.ts';

const agentOf = (context: Context): string => context.req.header('User-Agent') ?? '';

export function playerRoutes(services: RoomServices): Hono {
  const { store, limits, live } = services;

  /** Makes a change to a player, and sends their rooms afresh. */
  async function changePlayer(
    context: Context,
    id: string,
    work: Work<unknown>,
    ...scopes: Scope[]
  ): Promise<void> {
    const change: Work<{ id: string }[]> = async (db, now) => {
      const rooms = await roomsOf(db, id);
      await work(db, now);
      return rooms;
    };
    for (const room of await store.write(asCaller(context, change), ...scopes))
      live.channelOf(room.id).changed();
  }

  async function ownerOf(context: Context): Promise<Record<'id' | 'name', string>> {
    const owner = await store.read((db, now) => ownerOfLink(db, now, context.req.param('code') ?? ''));
    await limits.guessLink(context, !owner);
    if (!owner) throw refusal({ code: 'no-link' });
    return owner;
  }

  return new Hono()
    .post('/players', async (context) => {
      await limits.join(context);
      const { name } = await bodyOf(context, NameBody);
      const add: Work<object> = (db, now) => addPlayer(db, now, name, agentOf(context));
      return context.json(await store.write(add, `name ${nameKeyOf(name)}`), 201);
    })
    .patch('/me', async (context) => {
      const { id } = await callerOf(services, context);
      const { name } = await bodyOf(context, NameBody);
      await changePlayer(
        context,
        id,
        (db) => renamePlayer(db, id, name),
        `name ${nameKeyOf(name)}`,
        `player ${id}`,
      );
      return context.json({ id, name });
    })
    .delete('/me', async (context) => {
      const { id } = await callerOf(services, context);
      await changePlayer(context, id, (db, now) => deletePlayer(db, now, id));
      // The player is gone even if a backup is holding the log, which a later checkpoint overwrites.
      await store.erase(false).catch(() => {});
      return context.body(null, 204);
    })
    .get('/me/devices', async (context) => {
      const { id, device } = await callerOf(services, context);
      const devices = await store.read((db) => devicesOf(db, id));
      return context.json({ devices: devices.map((each) => ({ ...each, isThis: each.id === device })) });
    })
    .delete('/me/devices/:id', async (context) => {
      const { id } = await callerOf(services, context);
      await changePlayer(context, id, (db) => removeDevice(db, id, context.req.param('id')), `player ${id}`);
      return context.body(null, 204);
    })
    .post('/me/links', async (context) => {
      const { id, device } = await callerOf(services, context);
      const link: Work<object> = async (db, now) => {
        await describeDevice(db, device, agentOf(context));
        return addLink(db, now, device);
      };
      return context.json(await store.write(asCaller(context, link), `player ${id}`), 201);
    })
    .get('/links/:code', async (context) => {
      const { id, name } = await ownerOf(context);
      const caller = await store.read((db) => playerWithToken(db, tokenOf(context)));
      return context.json({ name, isYou: caller?.id === id });
    })
    .post('/links/:code', async (context) => {
      await limits.write(context);
      const owner = await ownerOf(context);
      const token = await store.write(async (db, now) => {
        await spendLink(db, context.req.param('code'));
        return addDevice(db, now, owner.id, agentOf(context));
      }, `player ${owner.id}`);
      return context.json({ ...owner, token }, 201);
    });
}

/** The one route with a large body. */
export function syncRoute(services: Services): Hono {
  const run = newRun();
  return new Hono().post(
    '/me/sync',
    bodyUpTo(MAX_RECORD_BYTES, { code: 'large-sync', megabytes: MAX_RECORD_BYTES / 1e6 }),
    async (context) => {
      const { id, name } = await callerOf(services, context, 'sync');
      const sent = await bodyOf(context, SyncBody);
      const work: Work<object> = (db) => exchange(db, run, id, sent);
      const page = await (sent.records.length > 0
        ? services.store.write(asCaller(context, work), `player ${id}`)
        : services.store.read(work));
      return context.json({ name, ...page });
    },
  );
}
