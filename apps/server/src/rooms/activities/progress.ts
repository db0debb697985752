import { meantCode } from '@parlour/protocol/code';
import { ProgressBody } from '@parlour/protocol/schemas/activities';
import type { Context, Handler } from 'hono';
import { bodyOf, tokenOf } from '../../api/requests.ts';
import { devicesIn, hashOf } from '../../devices/devices.ts';
import type { Channel } from '../channel.ts';
import { enter, type RoomServices } from '../door.ts';
import { hostsOf } from '../rooms.ts';
import { activityWithId } from './activities.ts';
import { raceInHand } from './rounds.ts';

/** Lets a room's members go on reporting without asking the database, until the room changes. */
interface Pass {
  /** By the hash of each of their tokens. */
  players: Map<string, string>;
  race: string;
  audience?: string[];
  channel: Channel;
  edition: number;
}

/** All passes lapse together, which bounds their memory. */
const PASS_MS = 60_000;

/** The busiest route by far: a thousand reports a second would spend most of a core on queries. */
export function raceProgress(services: RoomServices): Handler {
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
    const { id: race, activity } = await store.read((db) => raceInHand(db, room, id));
    const { ranks } = await store.read((db) => activityWithId(db, room, activity));
    const devices = await store.read((db) => devicesIn(db, room.id));
    const pass = {
      players: new Map(devices.map((each) => [each.token_hash, each.player])),
      race,
      audience: ranks ? undefined : hostsOf(room),
      channel,
      edition,
    };
    passes.set(key, pass);
    return [player, pass];
  }

  return async (context) => {
    const [player, { race, audience, channel }] = await passFor(context);
    const report = await bodyOf(context, ProgressBody);
    const isFirst = !channel.progressIn(race, player);
    channel.report({ race, player, progress: [report.done, report.total], audience });
    const entry = { ...report, round: race, player };
    // Whatever else a crash loses, it must not lose that they are racing.
    if (isFirst) await live.notebook.keep(entry).catch(() => {});
    else live.notebook.note(entry);
    return context.body(null, 204);
  };
}
