// A round is one puzzle of an activity. The API calls one that has had its starting gun a race.
import { refusal } from '@parlour/protocol';
import type { Activity, Race, Round } from '@parlour/protocol/schemas/activities';
import { asId, type Database } from '../../database/database.ts';
import { SHOWING } from '../../database/schema.ts';
import type { Named } from '../../names.ts';
import { clearPlay, type Room } from '../rooms.ts';
import { activityWithId, raceTerms } from './activities.ts';
import { attemptsAt, placesInRace, resultsAmong } from './attempts.ts';

const COUNTDOWN_MS = 4000;
const RACES_ON_SHOW = 4;

const selectRounds = (db: Database, { id }: Room) =>
  db
    .selectFrom('rounds')
    .select([
      'id',
      'activity',
      'puzzle',
      'game',
      'board',
      'terms',
      'title',
      'starts_at as startsAt',
      'showing',
    ])
    .where('room', '=', id);

export type RoundRow = Awaited<ReturnType<ReturnType<typeof selectRounds>['execute']>>[number];

/** It has every game's terms, which are null where its own game has no use for them. */
export const roundOf = ({ id, game, board, title, startsAt, terms }: RoundRow): Round => ({
  id,
  game,
  board,
  title,
  startsAt,
  ...Object.fromEntries(raceTerms().map((term) => [term, null])),
  ...JSON.parse(terms),
});

export const roundsOf = (db: Database, room: Room, activity: string): Promise<RoundRow[]> =>
  selectRounds(db, room).where('activity', '=', activity).orderBy('puzzle').execute();

export async function roundAt(
  db: Database,
  room: Room,
  activity: Activity,
  puzzle: number,
): Promise<RoundRow> {
  if (!Number.isInteger(puzzle) || puzzle < 0 || puzzle >= activity.count)
    throw refusal({ code: 'no-puzzle', last: activity.count - 1 });
  return selectRounds(db, room)
    .where('activity', '=', activity.id)
    .where('puzzle', '=', puzzle)
    .executeTakeFirstOrThrow(() => refusal({ code: 'no-activity' }));
}

/** A round that has had its gun, even if it has ended. */
export const raceWithId = (db: Database, room: Room, id: string): Promise<RoundRow> =>
  selectRounds(db, room)
    .where('id', '=', asId(id))
    .where('starts_at', 'is not', null)
    .executeTakeFirstOrThrow(() => refusal({ code: 'no-race' }));

export async function raceInHand(db: Database, room: Room, id: string): Promise<RoundRow> {
  const race = await raceWithId(db, room, id);
  if (race.showing !== SHOWING.inHand) throw refusal({ code: 'no-race' });
  return race;
}

/** With everything that these members have done in it. */
export async function raceOf(db: Database, room: Room, row: RoundRow, members: Named[]): Promise<Race> {
  const { kind, title, count, hints, ranks } = await activityWithId(db, room, row.activity);
  const attempts = (await attemptsAt(db, row.id)).filter(({ player }) =>
    members.some(({ id }) => id === player),
  );
  const begun = attempts.filter(({ total }) => total > 0);
  return {
    ...roundOf(row),
    startsAt: Number(row.startsAt),
    activity: row.activity,
    hints,
    ranks,
    match: kind === 'match' ? { title: title ?? '', round: row.puzzle, rounds: count } : null,
    progress: Object.fromEntries(begun.map(({ player, done, total }) => [player, [done, total]])),
    results: resultsAmong(attempts, members),
    places: Object.fromEntries(placesInRace(attempts)),
  };
}

/** The race in hand, and the latest of those that have been sent a win since they ended. */
export async function racesOnShow(
  db: Database,
  room: Room,
  members: Named[],
): Promise<{ race?: Race; earlier: Race[] }> {
  const rows = await selectRounds(db, room)
    .where('showing', '>', SHOWING.no)
    .orderBy('id', 'desc')
    .limit(RACES_ON_SHOW)
    .execute();
  const shown: { race?: Race; earlier: Race[] } = { earlier: [] };
  for (const row of rows) {
    // It may be deleted between two of these readings.
    const race = await raceOf(db, room, row, members).catch((error) => {
      if (error.code !== 'no-activity') throw error;
    });
    if (race && row.showing === SHOWING.inHand) shown.race = race;
    else if (race) shown.earlier.push({ ...race, progress: {} });
  }
  return shown;
}

/** A race as a member may see it. With ranks hidden, that is their own part, and no place. */
export function raceAsSeen(race: Race, you: string): Race {
  if (race.ranks) return race;
  return {
    ...race,
    progress: you in race.progress ? { [you]: race.progress[you] } : {},
    results: race.results.filter(({ id }) => id === you),
    places: {},
  };
}

/** Fires the gun for the next round, in place of whatever was being played. A repeat changes nothing. */
export async function startRound(
  db: Database,
  now: number,
  room: Room,
  activity: Activity,
  puzzle: number,
): Promise<{ round: RoundRow; isNew: boolean }> {
  const round = await roundAt(db, room, activity, puzzle);
  if (round.startsAt !== null) return { round, isNew: false };
  if (!activity.isOpen) throw refusal({ code: 'no-activity' });
  if (puzzle > 0 && (await roundAt(db, room, activity, puzzle - 1)).startsAt === null)
    throw refusal({ code: 'stale' });
  await clearPlay(db, now, room, activity.id);
  await db
    .updateTable('rounds')
    .set({ starts_at: now + COUNTDOWN_MS, showing: SHOWING.inHand })
    .where('id', '=', round.id)
    .execute();
  return { round: await raceWithId(db, room, round.id), isNew: true };
}
