import type { Race, Room as RoomView } from '@parlour/protocol/schemas/rooms';
import type { Database } from '../database/database.ts';
import { findFred, fredAsSeen } from './fred/table.ts';
import { gateOf, membersOf } from './members.ts';
import { racesOnShow, resultsOf } from './races.ts';
import type { Room } from './rooms.ts';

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
  const { id, code, name, hostId, dailiesAt } = room;
  const named = await membersOf(db, room);
  const gate = await gateOf(db, room, named);
  const { set, amended } = await racesOnShow(db, room);
  const results = set ? await resultsOf(db, set, named) : [];
  const earlier: Race[] = [];
  for (const ended of amended)
    earlier.push({ ...ended, progress: {}, results: await resultsOf(db, ended, named) });
  const playing = set ? undefined : await findFred(db, room);

  // After the last wait, so that no view is older than a report that was sent before it.
  const members = named.map((member) => ({ ...member, online: presence.isOnline(member.id) }));
  const progress: Record<string, Progress> = {};
  for (const member of members) {
    const reported = set && presence.progressIn(set.id, member.id);
    if (reported) progress[member.id] = reported;
  }
  const race = set ? { ...set, progress, results } : null;

  return (you) => {
    const fred = playing ? fredAsSeen(playing, you === hostId) : null;
    return {
      id,
      code,
      name,
      hostId,
      you,
      now,
      members,
      dailiesAt,
      race,
      fred,
      earlier,
      gate: you === hostId ? gate : null,
    };
  };
}
