import type { Race } from '@parlour/protocol/schemas/activities';
import type { Room as RoomView } from '@parlour/protocol/schemas/rooms';
import type { Database } from '../database/database.ts';
import { openPacks } from './activities/activities.ts';
import { raceAsSeen, racesOnShow } from './activities/rounds.ts';
import { findFred, fredAsSeen } from './fred/table.ts';
import { gateOf } from './members.ts';
import { isHost, type Room } from './rooms.ts';
import { membersOf } from './roster.ts';

export type Progress = Race['progress'][string];

/** What only the running processes know of a room. */
export interface Presence {
  isOnline(player: string): boolean;
  progressIn(race: string, player: string): Progress | undefined;
}

/** Reads the room once, and answers with how each member sees it. */
export async function viewsOf(
  db: Database,
  now: number,
  room: Room,
  presence: Presence,
): Promise<(you: string) => RoomView> {
  const { id, code, name, hostId, cohostId, dailiesAt } = room;
  const named = await membersOf(db, room);
  const gate = await gateOf(db, room, named);
  const { race, earlier } = await racesOnShow(db, room, named);
  const packs = await openPacks(db, room);
  const playing = race ? undefined : await findFred(db, room);

  // After the last wait, so that no view is older than a report that was sent before it.
  const members = named.map((member) => ({ ...member, online: presence.isOnline(member.id) }));
  for (const member of members) {
    const reported = race && presence.progressIn(race.id, member.id);
    if (reported) race.progress[member.id] = reported;
  }

  return (you) => {
    const seesAll = isHost(room, you);
    const seen = (whole: Race): Race => (seesAll ? whole : raceAsSeen(whole, you));
    return {
      id,
      code,
      name,
      hostId,
      cohostId,
      you,
      now,
      members,
      dailiesAt,
      race: race ? seen(race) : null,
      fred: playing ? fredAsSeen(playing, room, you) : null,
      earlier: earlier.map(seen).filter(({ results }) => results.length > 0),
      packs,
      gate: seesAll ? gate : null,
    };
  };
}
