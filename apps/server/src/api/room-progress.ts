import { meantCode } from '@parlour/play';
import type { Context, Handler } from 'hono';
import type { Channel } from '../rooms/channel.ts';
import { raceWithId } from '../rooms/races.ts';
import { tokenOf } from './caller.ts';
import { bodyOf } from './requests.ts';
import { enter, type Services } from './room-door.ts';
import { ProgressBody } from './room-requests.ts';

/** Lets a racer go on reporting without asking the database, until their room changes. */
interface Pass {
  player: string;
  race: string;
  channel: Channel;
  edition: number;
}

/** All passes lapse together, which bounds their memory. */
const PASS_MS = 60_000;

/** The busiest route by far: a thousand reports a second would spend most of a core on queries. */
export function progressRoute(services: Services): Handler {
  const { hall, limits, clock } = services;
  const passes = new Map<string, Pass>();
  let period = 0;

  function passFor(context: Context): Pass {
    const present = Math.floor(clock() / PASS_MS);
    if (period !== present) passes.clear();
    period = present;

    const { code, id } = context.req.param();
    const key = `${tokenOf(context)} ${meantCode(code)} ${id}`;
    const held = passes.get(key);
    if (held && held.edition === held.channel.edition()) {
      limits.play(context, held.player);
      return held;
    }
    const { player, room, channel } = enter(services, context, 'member', 'play');
    const race = hall.read((db) => raceWithId(db, room, id)).id;
    const pass = { player, race, channel, edition: channel.edition() };
    passes.set(key, pass);
    return pass;
  }

  return async (context) => {
    const { player, race, channel } = passFor(context);
    const { done, total } = await bodyOf(context, ProgressBody);
    channel.report(race, player, [done, total]);
    return context.body(null, 204);
  };
}
