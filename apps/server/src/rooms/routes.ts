import { checked, NameBody } from '@parlour/protocol/schemas/fields';
import { dailyBody, DayText } from '@parlour/protocol/schemas/rooms';
import { Hono, type Context } from 'hono';
import { addressOf } from '../api/limits.ts';
import { bodyOf, callerOf } from '../api/requests.ts';
import { dateOf } from '../hall/weeks.ts';
import { checkDaily, dailyGames, recordDaily, tableOf } from './dailies.ts';
import { enter, viewOf, type RoomServices } from './door.ts';
import { fredRoutes } from './fred/routes.ts';
import { sweep } from './live.ts';
import { addMember, removeMember } from './members.ts';
import { raceRoutes } from './raceRoutes.ts';
import { addRoom, changeCode, closeRoom, markDailyPosted, roomsOf } from './rooms.ts';
import { streamRoom } from './stream.ts';

export function roomRoutes(services: RoomServices): Hono {
  const { store, live, clock, trustProxy } = services;
  const playerOf = (context: Context): string => callerOf(services, context).id;
  const DailyBody = dailyBody(dailyGames().map(({ id }) => id));

  return new Hono()
    .post('/rooms', async (context) => {
      const player = playerOf(context);
      const { name } = await bodyOf(context, NameBody);
      const { id } = await store.write((db, now) => {
        // A server that only runs for a lesson never reaches its hourly sweep.
        sweep(db, now);
        const room = addRoom(db, now, player, name);
        addMember(db, now, room, player);
        return room;
      });
      return context.json(viewOf(services, id, player), 201);
    })
    .get('/rooms', (context) => {
      const player = playerOf(context);
      return context.json({ rooms: store.read((db, now) => roomsOf(db, now, player)) });
    })
    .get('/rooms/:code', (context) => context.json(enter(services, context, 'member').view()))
    .get('/rooms/:code/events', (context) => {
      const { room, player } = enter(services, context, 'member');
      return streamRoom(context, live, room.id, { player, address: addressOf(context, trustProxy) });
    })
    .delete('/rooms/:code', async (context) => {
      await enter(services, context, 'host').change(closeRoom);
      return context.body(null, 204);
    })
    .post('/rooms/:code/code', async (context) => {
      const { change, view } = enter(services, context, 'host');
      await change(changeCode);
      return context.json(view());
    })
    .post('/rooms/:code/members', async (context) => {
      const { player, change, view } = enter(services, context, 'anyone');
      const isNew = await change((db, room, now) => addMember(db, now, room, player));
      return context.json(view(), isNew ? 201 : 200);
    })
    .delete('/rooms/:code/members/:id', async (context) => {
      const { player, change } = enter(services, context, 'member');
      await change((db, room) => removeMember(db, room, player, context.req.param('id')));
      return context.body(null, 204);
    })
    .post('/dailies', async (context) => {
      const player = playerOf(context);
      const { solution, ...claim } = await bodyOf(context, DailyBody);
      checkDaily(claim, solution, clock());
      const { daily, isNew, rooms } = await store.write((db, now) => {
        const recorded = recordDaily(db, player, claim);
        return { ...recorded, rooms: recorded.isNew ? markDailyPosted(db, now, player) : [] };
      });
      for (const id of rooms) live.channelOf(id).changed();
      return context.json(daily, isNew ? 201 : 200);
    })
    .get('/rooms/:code/dailies', (context) => {
      const { room } = enter(services, context, 'member');
      const day = checked(DayText, context.req.query('day') || dateOf(clock()));
      return context.json(store.read((db) => tableOf(db, room, day)));
    })
    .route('/rooms/:code', raceRoutes(services))
    .route('/rooms/:code', fredRoutes(services));
}
