import type { Race, Room } from '@parlour/protocol/schemas/rooms';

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

/** Those who have finished, fastest first, and then everyone else in the race by how far they have got. */
export function standingsOf({ members }: Pick<Room, 'members'>, { results, progress }: Race): Standing[] {
  const finished = results.map((result, at) => {
    const { id, name } = result;
    return { id, name, place: at + 1, done: 1, total: 1, result, isAway: false };
  });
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

export const shareOf = ({ done, total }: { done: number; total: number }): number =>
  Math.min(1, done / (total || 1));

/** The first `count`, with the player in the last of those places if they are further back. */
export function leadersWith(you: string, standings: Standing[], count: number): Standing[] {
  const mine = standings.findIndex(({ id }) => id === you);
  return mine < count ? standings.slice(0, count) : [...standings.slice(0, count - 1), standings[mine]];
}
