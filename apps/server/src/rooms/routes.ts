import { checked, NameBody } from '@parlour/protocol/schemas/fields';
import { dailyBody, DayText, MemberBody } from '@parlour/protocol/schemas/rooms';
import { Hono, type Context } from 'hono';
import { addressOf } from '../api/limits.ts';
import { asCaller, bodyOf, callerOf } from '../api/requests.ts';
import { dateOf } from '../hall/weeks.ts';
import { callsTo } from './activities/calls.ts';
import { activityRoutes } from './activities/routes.ts';
import { checkDaily, dailyGames, recordDaily, tableOf } from './dailies.ts';
import { enter, viewOf, type RoomServices } from './door.ts';
import { fredRoutes } from './fred/routes.ts';

import { addMember, admit, changeMember, openGate, removeMember } from './members.ts';

import { addRoom, changeCode, checkOwner, closeRoom, markDailyPosted, roomsOf } from './rooms.ts';
import { streamRoom } from './stream.ts';

export function roomRoutes(services: RoomServices): Hono {
  const { store, live, searches, clock, trustProxy } = services;
  const playerOf = async (context: Context): Promise<string> => (await callerOf(services, context)).id;
  const DailyBody = dailyBody(dailyGames().map(({ id }) => id));

  return new Hono()
    .post('/rooms', async (context) => {
      const player = await playerOf(context);
      const { name } = await bodyOf(context, NameBody);
      const make = asCaller(context, async (db, now) => {
        const room = await addRoom(db, now, player, name);
        await addMember(db, room, player);
        return room;
      });
      const { id } = await store.write(make, `player ${player}`);
      return context.json(await viewOf(services, id, player), 201);
    })
    .get('/rooms', async (context) => {
      const player = await playerOf(context);
      return context.json({ rooms: await store.read((db) => roomsOf(db, player)) });
    })
    .get('/calls', async (context) => {
      const player = await playerOf(context);
      return context.json({ calls: await store.read((db, now) => callsTo(db, now, player)) });
    })
    .get('/rooms/:code', async (context) =>
      context.json(await (await enter(services, context, 'member')).view()),
    )
    .on(['GET', 'POST'], '/rooms/:code/events', async (context) => {
      const { room, player, device } = await enter(services, context, 'member', 'read');
      return streamRoom(context, live, room.id, { player, device, address: addressOf(context, trustProxy) });
    })
    .delete('/rooms/:code', async (context) => {
      const { player, change } = await enter(services, context, 'host');
      await change((db, room) => {
        checkOwner(room, player);
        return closeRoom(db, room);
      });
      return context.body(null, 204);
    })
    .post('/rooms/:code/code', async (context) => {
      const { change, view } = await enter(services, context, 'host');
      await change(changeCode);
      return context.json(await view());
    })
    .post('/rooms/:code/members', async (context) => {
      const { player, change, view } = await enter(services, context, 'anyone');
      const outcome = await change((db, room) => addMember(db, room, player));
      if (outcome === 'waiting') return context.json({ waiting: true }, 202);
      return context.json(await view(), outcome === 'new' ? 201 : 200);
    })
    .post('/rooms/:code/members/:id', async (context) => {
      const { change, view } = await enter(services, context, 'host');
      await change((db, room) => admit(db, room, context.req.param('id')));
      return context.json(await view());
    })
    .patch('/rooms/:code/members/:id', async (context) => {
      const { player, change, view } = await enter(services, context, 'host');
      const asked = await bodyOf(context, MemberBody);
      await change((db, room) => changeMember(db, room, player, context.req.param('id'), asked));
      return context.json(await view());
    })
    .delete('/rooms/:code/gate', async (context) => {
      const { change } = await enter(services, context, 'host');
      await change(openGate);
      return context.body(null, 204);
    })
    .delete('/rooms/:code/members/:id', async (context) => {
      const { player, change } = await enter(services, context, 'member');
      await change((db, room) => removeMember(db, room, player, context.req.param('id')));
      return context.body(null, 204);
    })
    .post('/dailies', async (context) => {
      const player = await playerOf(context);
      const { solution, ...claim } = await bodyOf(context, DailyBody);
      await checkDaily(searches, claim, solution, clock());
      const record = asCaller(context, async (db, now) => {
        const recorded = await recordDaily(db, player, claim);
        return { ...recorded, rooms: recorded.isNew ? await markDailyPosted(db, now, player) : [] };
      });
      const { daily, isNew, rooms } = await store.write(record, `player ${player}`);
      for (const id of rooms) live.channelOf(id).changed();
      return context.json(daily, isNew ? 201 : 200);
    })
    .get('/rooms/:code/dailies', async (context) => {
      const { room } = await enter(services, context, 'member');
      const day = checked(DayText, context.req.query('day') || dateOf(clock()));
      return context.json(await store.read((db) => tableOf(db, room, day)));
    })
    .route('/rooms/:code', activityRoutes(services))
    .route('/rooms/:code', fredRoutes(services));
}
