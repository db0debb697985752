import { canRace, type Terms } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import { refusal } from '@parlour/protocol';
import type { Race, RaceBody, ResultBody } from '@parlour/protocol/schemas/rooms';
import { byRulesOf } from '../api/refusals.ts';
import type { Database } from '../database/database.ts';
import { games } from '../games.ts';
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

/** For an id that has passed a request's schema. */
export const gameOf = (id: string): TextGame => games.find((game) => game.id === id) as TextGame;

/** The board, with those of its game's terms that the race has. */
function puzzleOf(race: RaceBody): Terms {
  const given = gameOf(race.game).puzzle.terms?.filter((term) => typeof race[term] === 'number') ?? [];
  return { board: race.board, ...Object.fromEntries(given.map((term) => [term, race[term]])) };
}

export const checkRace = (race: RaceBody): Terms =>
  byRulesOf(gameOf(race.game), (check) => check.puzzle(puzzleOf(race)));

/** It has every game's terms, which are null where its own game has no use for them. */
export function findRace(db: Database, { id }: Room): SetRace | undefined {
  const row = db.row<SetRace & { terms: string }>(
    'SELECT CAST(id AS TEXT) AS id, game, board, terms, title, starts_at AS startsAt FROM room_races WHERE room = :id',
    { id },
  );
  if (!row) return undefined;
  const { terms, ...race } = row;
  return { ...race, ...Object.fromEntries(raceTerms().map((term) => [term, null])), ...JSON.parse(terms) };
}

export function raceWithId(db: Database, room: Room, id: string): SetRace {
  const race = findRace(db, room);
  if (race?.id !== id) throw refusal({ code: 'no-race' });
  return race;
}

export function startRace(
  db: Database,
  now: number,
  room: Room,
  { game, title, board, ...terms }: RaceBody,
): SetRace {
  clearPlay(db, room);
  const id = db.insert(
    `INSERT INTO room_races (room, game, board, terms, title, starts_at)
     VALUES (:room, :game, :board, :terms, :title, :startsAt)`,
    { room: room.id, game, board, terms: JSON.stringify(terms), title, startsAt: now + COUNTDOWN_MS },
  );
  return raceWithId(db, room, String(id));
}

/** Of present members only, fastest first. */
export function resultsOf(db: Database, room: Room, race: SetRace): RaceResult[] {
  const names = new Map(membersOf(db, room).map(({ id, name }) => [id, name]));
  return db
    .rows<Omit<RaceResult, 'name'>>(
      `SELECT CAST(player AS TEXT) AS id, ms / 1000.0 AS seconds, assisted
       FROM race_results WHERE race = :race ORDER BY ms, rowid`,
      { race: race.id },
    )
    .flatMap(({ id, seconds, assisted }) => {
      const name = names.get(id);
      return name === undefined ? [] : { id, name, seconds, assisted: Boolean(assisted) };
    });
}

export function finishRace(
  db: Database,
  room: Room,
  race: SetRace,
  { player, solution, assisted, at }: Finish,
): { result?: RaceResult; isNew: boolean } {
  if (at < race.startsAt) throw refusal({ code: 'not-started' });
  byRulesOf(gameOf(race.game), (check) => check.solution(puzzleOf(race), solution));
  const added = db.run('INSERT OR IGNORE INTO race_results VALUES (:race, :player, :ms, :assisted)', {
    race: race.id,
    player,
    ms: Math.round(at - race.startsAt),
    assisted: Number(assisted),
  });
  return { result: resultsOf(db, room, race).find(({ id }) => id === player), isNew: added > 0 };
}
