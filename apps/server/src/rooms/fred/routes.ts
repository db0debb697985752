import { LEVELS, MAX_PLAYERS } from '@parlour/fred/rules';
import { fredBody, MoveBody } from '@parlour/protocol/schemas/rooms';
import { Hono } from 'hono';
import { bodyOf } from '../../api/requests.ts';
import { enter, type RoomServices } from '../door.ts';
import { clearPlay } from '../rooms.ts';
import { fredAsSeen, fredWithId, playFred, startFred } from './table.ts';

const FredBody = fredBody(LEVELS, MAX_PLAYERS);

export function fredRoutes(services: RoomServices): Hono {
  return new Hono()
    .post('/fred', async (context) => {
      const { player, room, change } = await enter(services, context, 'host');
      const choices = await bodyOf(context, FredBody);
      const dealt = await change((db, current, now) => startFred(db, now, current, player, choices));
      return context.json(fredAsSeen(dealt, room, player), 201);
    })
    .post('/fred/:id/moves', async (context) => {
      const { player, room, channel, change } = await enter(services, context, 'member', 'play');
      const attempt = { ...(await bodyOf(context, MoveBody)), by: player, isOnline: channel.isOnline };
      const [before, after] = await change(async (db) => {
        const playing = await fredWithId(db, room, context.req.param('id'));
        return [playing, await playFred(db, room, playing, attempt)];
      });
      return context.json(fredAsSeen(after, room, player), after === before ? 200 : 201);
    })
    .delete('/fred/:id', async (context) => {
      const { change } = await enter(services, context, 'host');
      await change(async (db, room, now) => {
        await fredWithId(db, room, context.req.param('id'));
        await clearPlay(db, now, room);
      });
      return context.body(null, 204);
    });
}
