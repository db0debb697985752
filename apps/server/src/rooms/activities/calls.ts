import type { Call } from '@parlour/protocol/schemas/activities';
import { legible, type Database } from '../../database/database.ts';
import { SHOWING } from '../../database/schema.ts';
import { findFred, screenOf } from '../fred/table.ts';
import { findRoomById } from '../rooms.ts';

/** A race or a game of Fred can be left standing for weeks. */
const FRESH_MS = 30 * 60_000;

/** What has lately begun and this player has yet to finish, in any of their rooms. Null if they are in none. */
export async function callsTo(db: Database, now: number, player: string): Promise<Call[] | null> {
  const rooms = await db
    .selectFrom('members')
    .innerJoin('rooms', 'rooms.id', 'room')
    .select(['rooms.id', 'code', 'name', 'active_at'])
    .where('player', '=', player)
    .execute();
  const calls: Call[] = [];
  for (const { id: room, code, name, active_at } of rooms.map(legible)) {
    if (now - active_at > FRESH_MS) continue;
    const race = await db
      .selectFrom('rounds')
      .leftJoin('attempts', (join) => join.onRef('round', '=', 'rounds.id').on('player', '=', player))
      .select('id')
      .where('room', '=', room)
      .where('showing', '=', SHOWING.inHand)
      .where('starts_at', '>', now - FRESH_MS)
      .where('won_at', 'is', null)
      .executeTakeFirst();
    if (race) calls.push({ room, code, name, to: 'race', id: race.id });
    const whole = race ? undefined : await findRoomById(db, room);
    const fred = whole && (await findFred(db, whole));
    if (fred && fred.game.turn.stage !== 'over' && [screenOf(fred, whole), ...fred.players].includes(player))
      calls.push({ room, code, name, to: 'fred', id: fred.id });
  }
  return rooms.length > 0 ? calls : null;
}
