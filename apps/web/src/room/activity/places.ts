import type { Race } from '@parlour/protocol/schemas/activities';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { isHost } from '../hosts.ts';

export interface Standing {
  id: string;
  name: string;
  /** Shared by those who are level. */
  place: number;
  done: number;
  total: number;
  /** Once the server has checked their solution. */
  result?: Race['results'][number];
  isAway: boolean;
}

/** Those who have finished, by place, and then everyone else in the race by how far they have got. */
export function standingsOf(
  { members }: Pick<Room, 'members'>,
  { results, places, progress }: Race,
): Standing[] {
  const finished = results
    .map((result) => {
      const { id, name } = result;
      return { id, name, place: places[id] ?? 1, done: 1, total: 1, result, isAway: false };
    })
    .toSorted((a, b) => a.place - b.place);
  const racing = members
    .filter(({ id }) => progress[id] && !results.some((result) => result.id === id))
    .map(({ id, name, online }) => ({
      id,
      name,
      done: progress[id][0],
      total: progress[id][1],
      isAway: !online,
    }))
    .toSorted((a, b) => shareOf(b) - shareOf(a));
  const placeOf = (share: number): number =>
    results.length + 1 + racing.findIndex((each) => shareOf(each) === share);
  return [...finished, ...racing.map((each) => ({ ...each, place: placeOf(shareOf(each)) }))];
}

/** How many the race is for: every member, here or not, but a host who only watches. */
export const fieldOf = (room: Room, { progress, results }: Race): number =>
  room.members.filter(({ id }) => !isHost(room, id) || progress[id] || results.some((each) => each.id === id))
    .length;

export const shareOf = ({ done, total }: { done: number; total: number }): number =>
  Math.min(1, done / (total || 1));

/** The first `count`, with the player in the last of those places if they are further back. */
export function leadersWith<Row extends { id: string }>(you: string, rows: Row[], count: number): Row[] {
  const mine = rows.findIndex(({ id }) => id === you);
  return mine < count ? rows.slice(0, count) : [...rows.slice(0, count - 1), rows[mine]];
}
