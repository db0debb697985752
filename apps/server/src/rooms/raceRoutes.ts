import { meantCode } from '@parlour/protocol/code';
import { ProgressBody, raceBody, ResultBody } from '@parlour/protocol/schemas/rooms';
import { Hono, type Context, type Handler } from 'hono';
import { bodyOf, tokenOf } from '../api/requests.ts';
import { devicesIn, hashOf } from '../devices/devices.ts';
import type { Channel } from './channel.ts';
import { enter, type RoomServices } from './door.ts';
import { checkRace, finishRace, racedGames, raceTerms, raceWithId, startRace } from './races.ts';
import { clearPlay } from './rooms.ts';

/** Lets a room's members go on reporting without asking the database, until the room changes. */
interface Pass {
  /** By the hash of each of their tokens. */
  players: Map<string, string>;
  race: string;
  channel: Channel;
  edition: number;
}

/** All passes lapse together, which bounds their memory. */
const PASS_MS = 60_000;

/** The busiest route by far: a thousand reports a second would spend most of a core on queries. */
function progressRoute(services: RoomServices): Handler {
  const { store, limits, live, clock } = services;
  const passes = new Map<string, Pass>();
  /** While one member's report fetches the pass, the others' wait for it. */
  const fetching = new Map<string, Promise<unknown>>();
  let period = 0;

  async function passFor(context: Context): Promise<[player: string, Pass]> {
    const present = Math.floor(clock() / PASS_MS);
    if (period !== present) passes.clear();
    period = present;

    const { code, id } = context.req.param();
    const key = `${meantCode(code)} ${id}`;
    await fetching.get(key);
    const held = passes.get(key);
    const known =
      held?.channel.isUnchangedSince(held.edition) && held.players.get(hashOf(tokenOf(context) ?? ''));
    if (held && known) {
      await limits.play(context, known);
      return [known, held];
    }
    const fetched = fetchPass(context, key, id);
    fetching.set(
      key,
      fetched.catch(() => {}).finally(() => fetching.delete(key)),
    );
    return fetched;
  }

  async function fetchPass(context: Context, key: string, id: string): Promise<[player: string, Pass]> {
    const edition = live.edition();
    const { player, room, channel } = await enter(services, context, 'member', 'play');
    const race = (await store.read((db) => raceWithId(db, room, id))).id;
    const devices = await store.read((db) => devicesIn(db, room.id));
    const pass = {
      players: new Map(devices.map((each) => [each.token_hash, each.player])),
      race,
      channel,
      edition,
    };
    passes.set(key, pass);
    return [player, pass];
  }

  return async (context) => {
    const [player, { race, channel }] = await passFor(context);
    const { done, total } = await bodyOf(context, ProgressBody);
    channel.report(race, player, [done, total]);
    return context.body(null, 204);
  };
}

export function raceRoutes(services: RoomServices): Hono {
  const RaceBody = raceBody(
    racedGames().map(({ id }) => id),
    raceTerms(),
  );
  const upSince = services.clock();
  return new Hono()
    .post('/races', async (context) => {
      const { change } = await enter(services, context, 'host');
      const asked = await bodyOf(context, RaceBody);
      const setting = {
        ...(await checkRace(services.searches, asked)),
        game: asked.game,
        title: asked.title,
      };
      const race = await change((db, room, now) => startRace(db, now, room, setting));
      return context.json({ ...race, progress: {}, results: [] }, 201);
    })
    .post('/races/:id/progress', progressRoute(services))
    .post('/races/:id/results', async (context) => {
      const { player, change } = await enter(services, context, 'member');
      const finish = { ...(await bodyOf(context, ResultBody)), player, at: services.clock(), upSince };
      const { result, isNew } = await change((db, room) =>
        finishRace(db, room, context.req.param('id'), finish),
      );
      return context.json(result, isNew ? 201 : 200);
    })
    .delete('/races/:id', async (context) => {
      const { change } = await enter(services, context, 'host');
      await change(async (db, room, now) => {
        await raceWithId(db, room, context.req.param('id'));
        await clearPlay(db, now, room);
      });
      return context.body(null, 204);
    });
}
