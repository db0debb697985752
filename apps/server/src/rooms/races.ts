import type { Database } from '../database/database.ts';
import { JUDGES, type GameId, type Puzzle } from './games.ts';
import { membersOf } from './members.ts';
import { refusal } from './refusals.ts';
import { clearPlay, type Room } from './rooms.ts';

export interface Race extends Puzzle {
  id: string;
  game: GameId;
  title: string | null;
  startsAt: number;
}

export interface RaceResult {
  id: string;
  name: string;
  seconds: number;
  assisted: boolean;
}

interface Finish {
  player: string;
  solution: unknown;
  assisted: boolean;
  /** When it arrived: waiting for the disk is not the player's time. */
  at: number;
}

const COUNTDOWN_MS = 4000;

export const findRace = (db: Database, { id }: Room): Race | undefined =>
  db.row<Race>(
    'SELECT CAST(id AS TEXT) AS id, game, board, swaps, title, starts_at AS startsAt FROM room_races WHERE room = :id',
    { id },
  );

export function raceWithId(db: Database, room: Room, id: string): Race {
  const race = findRace(db, room);
  if (race?.id !== id) throw refusal('no-race');
  return race;
}

export function startRace(
  db: Database,
  now: number,
  room: Room,
  setting: Omit<Race, 'id' | 'startsAt'>,
): Race {
  const race = { ...setting, startsAt: now + COUNTDOWN_MS };
  clearPlay(db, room);
  const id = db.insert(
    `INSERT INTO room_races (room, game, board, swaps, title, starts_at)
     VALUES (:room, :game, :board, :swaps, :title, :startsAt)`,
    { ...race, room: room.id },
  );
  return { id: String(id), ...race };
}

/** Of present members only, fastest first. */
export function resultsOf(db: Database, room: Room, race: Race): RaceResult[] {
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
  race: Race,
  { player, solution, assisted, at }: Finish,
): { result?: RaceResult; isNew: boolean } {
  if (at < race.startsAt) throw refusal('not-started');
  JUDGES[race.game].replay(race, solution);
  const added = db.run('INSERT OR IGNORE INTO race_results VALUES (:race, :player, :ms, :assisted)', {
    race: race.id,
    player,
    ms: Math.round(at - race.startsAt),
    assisted: Number(assisted),
  });
  return { result: resultsOf(db, room, race).find(({ id }) => id === player), isNew: added > 0 };
}
