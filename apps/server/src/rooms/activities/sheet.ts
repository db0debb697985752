// An activity with what everyone did in it: the host's grid, a member's pack, and the standings of both.
import type { Activity, Sheet } from '@parlour/protocol/schemas/activities';
import type { Database } from '../../database/database.ts';
import { rosterOf, type Enrolled } from '../roster.ts';
import { isHost, type Room } from '../rooms.ts';
import { placesInRace, placesOf, pointsFor, type Attempt } from './attempts.ts';
import { roundOf, roundsOf } from './rounds.ts';

type Score = { player: string; solved: number; unaided: number; points: number };

/** A write is stamped before it is committed, so a reader that follows along looks back this far. */
const OVERLAP_MS = 5000;

const attemptsIn = (db: Database, { id }: Activity) =>
  db.selectFrom('rounds').innerJoin('attempts', 'attempts.round', 'rounds.id').where('activity', '=', id);

/** Those who have left hold no place in what is still being played, but leaving rewrites no history. */
const unplacedIn = ({ isOpen }: Activity, roster: Enrolled[]): Set<string> =>
  new Set(roster.filter(({ isGone }) => isOpen && isGone).map(({ id }) => id));

/** Every attempt, with its place if it won a race. */
export async function placedAttempts(
  db: Database,
  activity: Activity,
  roster: Enrolled[],
): Promise<(Attempt & { puzzle: number; place?: number })[]> {
  const attempts = await attemptsIn(db, activity).selectAll('attempts').select('puzzle').execute();
  const gone = unplacedIn(activity, roster);
  const timed = attempts.filter(({ ms, player }) => ms !== null && !gone.has(player));
  const places = new Map(
    [...new Set(timed.map(({ round }) => round))].map((round) => [
      round,
      placesInRace(timed.filter((each) => each.round === round)),
    ]),
  );
  return attempts.map((each) => ({ ...each, place: places.get(each.round)?.get(each.player) }));
}

/** For everyone who has begun. */
async function scoresOf(db: Database, activity: Activity, roster: Enrolled[]): Promise<Score[]> {
  const counts = await attemptsIn(db, activity)
    .select(({ fn, eb }) => [
      'player',
      fn.count('won_at').as('solved'),
      fn.count(eb.case().when('assisted', '=', 0).then(eb.ref('won_at')).end()).as('unaided'),
    ])
    .groupBy('player')
    .execute();
  const placed = activity.kind === 'pack' ? [] : await placedAttempts(db, activity, roster);
  return counts.map(({ player, solved, unaided }) => ({
    player,
    solved: Number(solved),
    unaided: Number(unaided),
    points: placed.reduce(
      (sum, each) => sum + (each.player === player && each.place ? pointsFor(each.place) : 0),
      0,
    ),
  }));
}

/** With `since`, it has no puzzles, and only the attempts that may have changed. */
export async function sheetOf(
  db: Database,
  now: number,
  room: Room,
  activity: Activity,
  you: string,
  since?: number,
): Promise<Sheet> {
  const seesAll = isHost(room, you);
  const isRanked = seesAll || activity.ranks;
  const roster = await rosterOf(db, room);
  const scores = await scoresOf(db, activity, roster);
  const gone = unplacedIn(activity, roster);
  const places = placesOf(
    scores.filter(({ player, solved }) => solved > 0 && !gone.has(player)),
    (a, b) => b.points - a.points || b.unaided - a.unaided || b.solved - a.solved,
  );
  const rows = roster.flatMap(({ id, name, isGone }) => {
    const score = scores.find(({ player }) => player === id);
    // A host who only watches is no part of the class.
    if (!score && (isGone || isHost(room, id))) return [];
    if (!seesAll && id !== you && (isGone || !isRanked)) return [];
    const { solved = 0, unaided = 0, points = 0 } = score ?? {};
    return { id, name, isGone, solved, unaided, ...(isRanked && { points, place: places.get(id) }) };
  });

  const attempts = await attemptsIn(db, activity)
    .select(['player', 'puzzle', 'done', 'total', 'assisted', 'won_at', 'ms', 'moved_at', 'seen_at'])
    .where('seen_at', '>=', (since ?? 0) - OVERLAP_MS)
    .$if(!seesAll, (query) => query.where('player', '=', you))
    .execute();
  const rounds = since === undefined ? await roundsOf(db, room, activity.id) : undefined;
  return {
    ...activity,
    now,
    // A match's board is a secret until its gun.
    puzzles: rounds
      ?.filter(({ startsAt }) => seesAll || activity.kind === 'pack' || startsAt !== null)
      .map(roundOf),
    rows,
    attempts: attempts.map(({ assisted, won_at, ms, moved_at, seen_at, ...rest }) => ({
      ...rest,
      assisted: Boolean(assisted),
      isWon: won_at !== null,
      seconds: ms === null ? undefined : ms / 1000,
      movedAt: moved_at,
      seenAt: seen_at,
    })),
  };
}
