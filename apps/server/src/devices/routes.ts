import { randomBytes } from 'node:crypto';
import { refusal } from '@parlour/protocol';
import { SyncBody } from '@parlour/protocol/schemas/devices';
import { NameBody } from '@parlour/protocol/schemas/fields';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { bodyOf, callerOf, tokenOf, type Services } from '../api/requests.ts';
import type { Database } from '../database/database.ts';
import type { Work } from '../database/writes.ts';
import { addPlayer, deletePlayer, playerWithToken, renamePlayer, type Player } from '../players.ts';
import type { Channel } from '../rooms/channel.ts';
import type { RoomServices } from '../rooms/door.ts';
import { roomsOf } from '../rooms/rooms.ts';
import { addDevice, describeDevice, devicesOf, removeDevice } from './devices.ts';
import { addLink, ownerOfLink, spendLink } from './links.ts';
import { exchange, MAX_RECORD_BYTES } from './records.ts';

const agentOf = (context: Context): string => context.req.header('User-Agent') ?? '';

/** The device may have been unlinked while its request was arriving. */
const writeAs = <Result>({ store }: Services, context: Context, work: Work<Result>): Promise<Result> =>
  store.write((db, now) => {
    if (!playerWithToken(db, tokenOf(context) ?? '')) throw refusal({ code: 'unknown-token' });
    return work(db, now);
  });

export function playerRoutes(services: RoomServices): Hono {
  const { store, limits, live } = services;

  /** Makes a change to a player, and answers with the channels of the rooms that they were in. */
  const changePlayer = (context: Context, id: string, work: Work<void>): Promise<Channel[]> =>
    writeAs(services, context, (db, now) => {
      const rooms = roomsOf(db, now, id);
      work(db, now);
      return rooms.map((room) => live.channelOf(room.id));
    });

  function ownerOf(context: Context, db: Database, now: number): Pick<Player, 'id' | 'name'> {
    const owner = ownerOfLink(db, now, context.req.param('code') ?? '');
    limits.guessLink(context, !owner);
    if (!owner) throw refusal({ code: 'no-link' });
    return owner;
  }

  return new Hono()
    .post('/players', async (context) => {
      limits.join(context);
      const { name } = await bodyOf(context, NameBody);
      return context.json(await store.write((db, now) => addPlayer(db, now, name, agentOf(context))), 201);
    })
    .patch('/me', async (context) => {
      const { id } = callerOf(services, context);
      const { name } = await bodyOf(context, NameBody);
      for (const room of await changePlayer(context, id, (db) => renamePlayer(db, id, name))) room.changed();
      return context.json({ id, name });
    })
    .delete('/me', async (context) => {
      const { id } = callerOf(services, context);
      for (const room of await changePlayer(context, id, (db) => deletePlayer(db, id))) room.changed();
      return context.body(null, 204);
    })
    .get('/me/devices', (context) => {
      const { id, device } = callerOf(services, context);
      const devices = store.read((db) => devicesOf(db, id));
      return context.json({ devices: devices.map((each) => ({ ...each, isThis: each.id === device })) });
    })
    .delete('/me/devices/:id', async (context) => {
      const { id } = callerOf(services, context);
      const rooms = await changePlayer(context, id, (db) => removeDevice(db, id, context.req.param('id')));
      // Each of the player's streams connects again, if its token still can.
      for (const watcher of rooms.flatMap(({ watchers }) => [...watchers]))
        if (watcher.player === id) watcher.end();
      return context.body(null, 204);
    })
    .post('/me/links', async (context) => {
      const { device } = callerOf(services, context);
      const link = await writeAs(services, context, (db, now) => {
        describeDevice(db, device, agentOf(context));
        return addLink(db, now, device);
      });
      return context.json(link, 201);
    })
    .get('/links/:code', (context) =>
      store.read((db, now) => {
        const { id, name } = ownerOf(context, db, now);
        return context.json({ name, isYou: playerWithToken(db, tokenOf(context) ?? '')?.id === id });
      }),
    )
    .post('/links/:code', async (context) => {
      limits.write(context);
      const linked = await store.write((db, now) => {
        const owner = ownerOf(context, db, now);
        spendLink(db, context.req.param('code'));
        return { ...owner, token: addDevice(db, now, owner.id, agentOf(context)) };
      });
      return context.json(linked, 201);
    });
}

/** The one route with a large body. */
export function syncRoute(services: Services): Hono {
  const run = randomBytes(8).toString('hex');
  return new Hono().post(
    '/me/sync',
    bodyLimit({
      maxSize: MAX_RECORD_BYTES,
      onError: () => Promise.reject(refusal({ code: 'large-sync', megabytes: MAX_RECORD_BYTES / 1e6 })),
    }),
    async (context) => {
      const { id, name } = callerOf(services, context, 'sync');
      const sent = await bodyOf(context, SyncBody);
      const work = (db: Database): ReturnType<typeof exchange> => exchange(db, run, id, sent);
      const page =
        sent.records.length > 0 ? await writeAs(services, context, work) : services.store.read(work);
      return context.json({ name, ...page });
    },
  );
}
