import { addDays, InputError, type Day } from '@parlour/play';
import { dateOf } from '../contest/weeks.ts';
import type { Database } from '../database/database.ts';
import { GAMES, JUDGES, type GameId, type Puzzle } from './games.ts';
import { membersOf, type Member } from './members.ts';
import type { Room } from './rooms.ts';

export interface Daily {
  game: GameId;
  day: Day;
  score: number;
  assisted: boolean;
}

interface Table {
  days: Day[];
  members: (Member & { dailies: Daily[] })[];
}

/** A week and tomorrow, on any player's calendar, which can be a day either side of UTC. */
const DAYS_BACK = 8;
const DAYS_AHEAD = 2;
const KEPT_DAYS = 30;
const MAX_BOARDS = GAMES.length * (DAYS_BACK + 1 + DAYS_AHEAD);

/** Making a board holds up the server, so each is made once. */
const boards = new Map<string, Puzzle>();

function boardOf(game: GameId, day: Day): Puzzle {
  const key = `${day} ${game}`;
  const board = boards.get(key) ?? JUDGES[game].daily(day);
  boards.set(key, board);
  if (boards.size > MAX_BOARDS) boards.delete([...boards.keys()].sort()[0]);
  return board;
}

export function checkDaily({ game, day, score }: Daily, solution: unknown, now: number): void {
  const [first, last] = [-DAYS_BACK, DAYS_AHEAD].map((days) => addDays(dateOf(now), days));
  if (day < first || day > last)
    throw new InputError(`Rooms take the dailies from ${first} to ${last}, not ${day}.`);
  const least = JUDGES[game].replay(boardOf(game, day), solution);
  if (score < least) throw new InputError(`The score is ${score}, but the solution takes ${least}.`);
}

const asDaily = ({ game, day, score, assisted }: Daily): Daily => ({
  game,
  day,
  score,
  assisted: Boolean(assisted),
});

/** The first result stands: a second try knows the answer. */
export function recordDaily(
  db: Database,
  player: string,
  { game, day, score, assisted }: Daily,
): { daily: Daily; isNew: boolean } {
  const key = { player, day, game };
  const added = db.run('INSERT OR IGNORE INTO dailies VALUES (:player, :day, :game, :score, :assisted)', {
    ...key,
    score,
    assisted: Number(assisted),
  });
  const [kept] = db.rows<Daily>(
    'SELECT * FROM dailies WHERE player = :player AND day = :day AND game = :game',
    key,
  );
  return { daily: asDaily(kept), isNew: added > 0 };
}

/** The members' dailies of the seven days that end on `last`. */
export function tableOf(db: Database, room: Room, last: Day): Table {
  const days = Array.from({ length: 7 }, (_, index) => addDays(last, index - 6));
  const dailiesOf = (player: string): Daily[] =>
    db
      .rows<Daily>(
        'SELECT * FROM dailies WHERE player = :player AND day BETWEEN :first AND :last ORDER BY day, game',
        {
          player,
          first: days[0],
          last,
        },
      )
      .map(asDaily);
  return {
    days,
    members: membersOf(db, room).map((member) => ({ ...member, dailies: dailiesOf(member.id) })),
  };
}

export const deleteOldDailies = (db: Database, now: number): void =>
  void db.run('DELETE FROM dailies WHERE day < :first', { first: addDays(dateOf(now), -KEPT_DAYS) });
