import { canRace, type Terms } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import { refusal } from '@parlour/protocol';
import type { Race, RaceBody, ResultBody } from '@parlour/protocol/schemas/rooms';
import { byRulesOf } from '../api/refusals.ts';
import type { Database } from '../database/database.ts';
import { games } from '../games.ts';
import { membersOf } from './members.ts';
import { clearPlay, type Room } from './rooms.ts';

interface Setting {
  game: string;
  puzzle: Terms;
  title: string | null;
}

type SetRace = Setting & { id: string; startsAt: number };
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

export function checkRace({ game, board, title, ...given }: RaceBody): Setting {
  const rules = gameOf(game);
  const terms = (rules.puzzle.terms ?? []).flatMap((term) =>
    typeof given[term] === 'number' ? [[term, given[term]]] : [],
  );
  return {
    game,
    title,
    puzzle: byRulesOf(rules, (check) => check.puzzle({ ...Object.fromEntries(terms), board })),
  };
}

/** As a reply has it: every game's terms are there, and null where this one has no use for them. */
export const settingOf = ({ puzzle, ...race }: SetRace): Omit<SetRace, 'puzzle'> & { board: string } => ({
  ...Object.fromEntries(raceTerms().map((term) => [term, null])),
  ...puzzle,
  ...race,
});

export function findRace(db: Database, { id }: Room): SetRace | undefined {
  const row = db.row<Omit<SetRace, 'puzzle'> & { board: string; terms: string }>(
    'SELECT CAST(id AS TEXT) AS id, game, board, terms, title, starts_at AS startsAt FROM room_races WHERE room = :id',
    { id },
  );
  if (!row) return undefined;
  const { board, terms, ...race } = row;
  return { ...race, puzzle: { board, ...JSON.parse(terms) } };
}

export function raceWithId(db: Database, room: Room, id: string): SetRace {
  const race = findRace(db, room);
  if (race?.id !== id) throw refusal({ code: 'no-race' });
  return race;
}

export function startRace(db: Database, now: number, room: Room, { puzzle, ...setting }: Setting): SetRace {
  const { board, ...terms } = puzzle;
  const race = { ...setting, startsAt: now + COUNTDOWN_MS };
  clearPlay(db, room);
  const id = db.insert(
    `INSERT INTO room_races (room, game, board, terms, title, starts_at)
     VALUES (:room, :game, :board, :terms, :title, :startsAt)`,
    { ...race, room: room.id, board, terms: JSON.stringify(terms) },
  );
  return { id: String(id), puzzle, ...race };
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
  byRulesOf(gameOf(race.game), (check) => check.solution(race.puzzle, solution));
  const added = db.run('INSERT OR IGNORE INTO race_results VALUES (:race, :player, :ms, :assisted)', {
    race: race.id,
    player,
    ms: Math.round(at - race.startsAt),
    assisted: Number(assisted),
  });
  return { result: resultsOf(db, room, race).find(({ id }) => id === player), isNew: added > 0 };
}
