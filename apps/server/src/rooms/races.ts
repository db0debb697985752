import { canRace, type Terms } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import { refusal } from '@parlour/protocol';
import type { Race, RaceBody, ResultBody } from '@parlour/protocol/schemas/rooms';
import { byRulesOf } from '../api/refusals.ts';
import { asId, type Database } from '../database/database.ts';
import { gameOf, games } from '../games.ts';
import type { Searches } from '../searches/searches.ts';
import { membersOf } from './members.ts';
import { clearPlay, type Room } from './rooms.ts';

type SetRace = RaceBody & Pick<Race, 'id' | 'startsAt'>;
type RaceResult = Race['results'][number];

interface Finish extends ResultBody {
  player: string;
  /** When it arrived: waiting for the disk is not the player's time. */
  at: number;
  /** Since when this process has been there to be sent it. */
  upSince: number;
}

const COUNTDOWN_MS = 4000;
const RACES_ON_SHOW = 4;
/** A win that takes longer than this to arrive has met an outage, of the server or of the way to it. */
const LATE_MS = 2000;

export const racedGames = (): TextGame[] => games.filter(canRace);

export const raceTerms = (): string[] => racedGames().flatMap(({ puzzle }) => puzzle.terms ?? []);

/** The board, with those of its game's terms that the race has. */
function puzzleOf(race: RaceBody): Terms {
  const given = gameOf(race.game).puzzle.terms?.filter((term) => typeof race[term] === 'number') ?? [];
  return { board: race.board, ...Object.fromEntries(given.map((term) => [term, race[term]])) };
}

export const checkRace = (searches: Searches, race: RaceBody): Promise<Terms> =>
  searches.run('puzzle', race.game, puzzleOf(race));

const selectRaces = (db: Database, { id }: Room) =>
  db
    .selectFrom('room_races')
    .select(['id', 'game', 'board', 'terms', 'title', 'starts_at as startsAt', 'ended_at'])
    .where('room', '=', id);

type Row = Awaited<ReturnType<ReturnType<typeof selectRaces>['execute']>>[number];

/** It has every game's terms, which are null where its own game has no use for them. */
const raceOf = ({ id, game, board, title, startsAt, terms }: Row): SetRace => ({
  id,
  game,
  board,
  title,
  startsAt,
  ...Object.fromEntries(raceTerms().map((term) => [term, null])),
  ...JSON.parse(terms),
});

/** The race in hand, and the latest of those that have been sent a win since they ended. */
export async function racesOnShow(db: Database, room: Room): Promise<{ set?: SetRace; amended: SetRace[] }> {
  const rows = await selectRaces(db, room)
    .where((eb) => eb('ended_at', 'is', null).or('is_amended', '=', 1))
    .orderBy('id', 'desc')
    .limit(RACES_ON_SHOW)
    .execute();
  const races = (hasEnded: boolean): SetRace[] =>
    rows.filter(({ ended_at }) => (ended_at !== null) === hasEnded).map(raceOf);
  return { set: races(false).at(0), amended: races(true) };
}

/** Only the race in hand. */
export async function raceWithId(db: Database, room: Room, id: string): Promise<SetRace> {
  const { set } = await racesOnShow(db, room);
  if (set?.id !== id) throw refusal({ code: 'no-race' });
  return set;
}

export async function startRace(
  db: Database,
  now: number,
  room: Room,
  { game, title, board, ...terms }: RaceBody,
): Promise<SetRace> {
  await clearPlay(db, now, room);
  const { id } = await db
    .insertInto('room_races')
    .values({
      room: room.id,
      game,
      board,
      terms: JSON.stringify(terms),
      title,
      starts_at: now + COUNTDOWN_MS,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return raceWithId(db, room, id);
}

/** Of these members only, fastest first. */
export async function resultsOf(
  db: Database,
  race: SetRace,
  members: Record<'id' | 'name', string>[],
): Promise<RaceResult[]> {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  const results = await db
    .selectFrom('race_results')
    .select(['player', 'ms', 'assisted', 'uncertain'])
    .where('race', '=', race.id)
    .orderBy('ms')
    .orderBy('player')
    .execute();
  return results.flatMap(({ player: id, ms, assisted, uncertain }) => {
    const name = names.get(id);
    return name === undefined
      ? []
      : { id, name, seconds: ms / 1000, assisted: Boolean(assisted), ...(uncertain && { uncertain: true }) };
  });
}

/** The server's own time, unless the player says that the win was held up, or it may have been. */
function timeOf(race: Row, { at, wonAfter, upSince }: Finish): { ms: number; uncertain: number } {
  const ms = Math.round(at - race.startsAt);
  if (wonAfter === undefined)
    return { ms, uncertain: Number(race.ended_at !== null || upSince > race.startsAt) };
  const claimed = Math.round(wonAfter * 1000);
  return ms - claimed > LATE_MS ? { ms: claimed, uncertain: 1 } : { ms, uncertain: 0 };
}

/** A race that has ended still takes the wins that were on their way. */
export async function finishRace(
  db: Database,
  room: Room,
  id: string,
  finish: Finish,
): Promise<{ result?: RaceResult; isNew: boolean }> {
  const { player, solution, assisted, at } = finish;
  const row = await selectRaces(db, room).where('id', '=', asId(id)).executeTakeFirst();
  if (!row) throw refusal({ code: 'no-race' });
  const race = raceOf(row);
  if (at < race.startsAt) throw refusal({ code: 'not-started' });
  byRulesOf(gameOf(race.game), (check) => check.solution(puzzleOf(race), solution));
  const added = await db
    .insertInto('race_results')
    .values({ race: id, player, assisted: Number(assisted), ...timeOf(row, finish) })
    .onConflict((clash) => clash.doNothing())
    .returning('player')
    .execute();
  if (added.length > 0 && row.ended_at !== null)
    await db.updateTable('room_races').set({ is_amended: 1 }).where('id', '=', id).execute();
  const results = await resultsOf(db, race, await membersOf(db, room));
  return { result: results.find((each) => each.id === player), isNew: added.length > 0 };
}
