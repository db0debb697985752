import { Hono } from 'hono';
import { fredAsSeen, fredWithId, playFred, startFred } from '../rooms/fred.ts';
import { JUDGES } from '../rooms/games.ts';
import { finishRace, raceWithId, startRace } from '../rooms/races.ts';
import { clearPlay } from '../rooms/rooms.ts';
import { bodyOf } from './requests.ts';
import { enter, type Services } from './room-door.ts';
import { progressRoute } from './room-progress.ts';
import { FredBody, MoveBody, RaceBody, ResultBody } from './room-requests.ts';

/** Races and Fred, under a room's own path. */
export function playRoutes(services: Services): Hono {
  const { clock } = services;

  return new Hono()
    .post('/races', async (context) => {
      const { change } = enter(services, context, 'host');
      const { game, title, ...puzzle } = await bodyOf(context, RaceBody);
      const setting = { game, title, ...JUDGES[game].read(puzzle) };
      const race = await change((db, room, now) => startRace(db, now, room, setting));
      return context.json({ ...race, progress: {}, results: [] }, 201);
    })
    .post('/races/:id/progress', progressRoute(services))
    .post('/races/:id/results', async (context) => {
      const { player, change } = enter(services, context, 'member');
      const finish = { ...(await bodyOf(context, ResultBody)), player, at: clock() };
      const { result, isNew } = await change((db, room) =>
        finishRace(db, room, raceWithId(db, room, context.req.param('id')), finish),
      );
      return context.json(result, isNew ? 201 : 200);
    })
    .delete('/races/:id', async (context) => {
      await enter(services, context, 'host').change((db, room) => {
        raceWithId(db, room, context.req.param('id'));
        clearPlay(db, room);
      });
      return context.body(null, 204);
    })
    .post('/fred', async (context) => {
      const { change } = enter(services, context, 'host');
      const choices = await bodyOf(context, FredBody);
      return context.json(fredAsSeen(await change((db, room) => startFred(db, room, choices)), true), 201);
    })
    .post('/fred/:id/moves', async (context) => {
      const { player, room, channel, change } = enter(services, context, 'member', 'play');
      const attempt = { ...(await bodyOf(context, MoveBody)), by: player, isOnline: channel.isOnline };
      const [before, after] = await change((db) => {
        const playing = fredWithId(db, room, context.req.param('id'));
        return [playing, playFred(db, room, playing, attempt)];
      });
      return context.json(fredAsSeen(after, player === room.hostId), after === before ? 200 : 201);
    })
    .delete('/fred/:id', async (context) => {
      await enter(services, context, 'host').change((db, room) => {
        fredWithId(db, room, context.req.param('id'));
        clearPlay(db, room);
      });
      return context.body(null, 204);
    });
}
