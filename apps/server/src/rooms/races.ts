import { canRace, type Terms } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import { refusal } from '@parlour/protocol';
import type { Race, RaceBody, ResultBody } from '@parlour/protocol/schemas/rooms';
import { byRulesOf } from '../api/refusals.ts';
import type { Database } from '../database/database.ts';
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
}

const COUNTDOWN_MS = 4000;

export const racedGames = (): TextGame[] => games.filter(canRace);

export const raceTerms = (): string[] => racedGames().flatMap(({ puzzle }) => puzzle.terms ?? []);

/** The board, with those of its game's terms that the race has. */
function puzzleOf(race: RaceBody): Terms {
  const given = gameOf(race.game).puzzle.terms?.filter((term) => typeof race[term] === 'number') ?? [];
  return { board: race.board, ...Object.fromEntries(given.map((term) => [term, race[term]])) };
}

export const checkRace = (searches: Searches, race: RaceBody): Promise<Terms> =>
  searches.run('puzzle', race.game, puzzleOf(race));

/** The race in hand. It has every game's terms, which are null where its own game has no use for them. */
export async function findRace(db: Database, { id }: Room): Promise<SetRace | undefined> {
  const row = await db
    .selectFrom('room_races')
    .select(['id', 'game', 'board', 'terms', 'title', 'starts_at as startsAt'])
    .where('room', '=', id)
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  if (!row) return undefined;
  const { terms, ...race } = row;
  return { ...race, ...Object.fromEntries(raceTerms().map((term) => [term, null])), ...JSON.parse(terms) };
}

export async function raceWithId(db: Database, room: Room, id: string): Promise<SetRace> {
  const race = await findRace(db, room);
  if (race?.id !== id) throw refusal({ code: 'no-race' });
  return race;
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
    .select(['player', 'ms', 'assisted'])
    .where('race', '=', race.id)
    .orderBy('ms')
    .orderBy('player')
    .execute();
  return results.flatMap(({ player: id, ms, assisted }) => {
    const name = names.get(id);
    return name === undefined ? [] : { id, name, seconds: ms / 1000, assisted: Boolean(assisted) };
  });
}

export async function finishRace(
  db: Database,
  room: Room,
  race: SetRace,
  { player, solution, assisted, at }: Finish,
): Promise<{ result?: RaceResult; isNew: boolean }> {
  if (at < race.startsAt) throw refusal({ code: 'not-started' });
  byRulesOf(gameOf(race.game), (check) => check.solution(puzzleOf(race), solution));
  const added = await db
    .insertInto('race_results')
    .values({ race: race.id, player, ms: Math.round(at - race.startsAt), assisted: Number(assisted) })
    .onConflict((clash) => clash.doNothing())
    .returning('player')
    .execute();
  const results = await resultsOf(db, race, await membersOf(db, room));
  return { result: results.find(({ id }) => id === player), isNew: added.length > 0 };
}
