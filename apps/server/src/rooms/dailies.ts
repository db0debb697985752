import { addDays, termsOf, type Day, type Terms } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import { refusal } from '@parlour/protocol';
import type { Daily, DailyTable } from '@parlour/protocol/schemas/rooms';
import { byRulesOf } from '../api/refusals.ts';
import type { Database } from '../database/database.ts';
import { dateOf } from '../hall/weeks.ts';
import { membersOf } from './members.ts';
import { gameOf, racedGames } from './races.ts';
import type { Room } from './rooms.ts';

/** A week and tomorrow, on any player's calendar, which can be a day either side of UTC. */
const DAYS_BACK = 8;
const DAYS_AHEAD = 2;
const KEPT_DAYS = 30;

export const dailyGames = (): TextGame[] =>
  racedGames().filter(({ options, make }) => options?.daily && make.generate);

/** Making a board holds up the server, so each is made once. */
const boards = new Map<string, Terms>();

function boardOf({ id, puzzle, options, make }: TextGame, day: Day): Terms {
  const key = `${day} ${id}`;
  const board = boards.get(key) ?? termsOf(puzzle, options?.daily && make.generate?.(options.daily(day)));
  boards.set(key, board);
  if (boards.size > dailyGames().length * (DAYS_BACK + 1 + DAYS_AHEAD))
    boards.delete([...boards.keys()].sort()[0]);
  return board;
}

export function checkDaily({ game, day, score }: Daily, solution: unknown, now: number): void {
  const [first, last] = [-DAYS_BACK, DAYS_AHEAD].map((days) => addDays(dateOf(now), days));
  if (day < first || day > last) throw refusal({ code: 'day-out-of-range', day, first, last });
  const least = byRulesOf(gameOf(game), (check) => check.solution(boardOf(gameOf(game), day), solution));
  if (score < least) throw refusal({ code: 'low-score', score, least });
}

const dailiesOf = (db: Database, player: string, first: Day, last = first): Daily[] =>
  db
    .rows<Daily>(
      `SELECT game, day, score, assisted FROM dailies
       WHERE player = :player AND day BETWEEN :first AND :last ORDER BY day, game`,
      { player, first, last },
    )
    .map((daily) => ({ ...daily, assisted: Boolean(daily.assisted) }));

/** The first result stands: a second try knows the answer. */
export function recordDaily(db: Database, player: string, daily: Daily): { daily?: Daily; isNew: boolean } {
  const row = { ...daily, player, assisted: Number(daily.assisted) };
  const isNew =
    db.run('INSERT OR IGNORE INTO dailies VALUES (:player, :day, :game, :score, :assisted)', row) > 0;
  return { daily: dailiesOf(db, player, daily.day).find(({ game }) => game === daily.game), isNew };
}

/** The members' dailies of the seven days that end on `last`. */
export function tableOf(db: Database, room: Room, last: Day): DailyTable {
  const days = Array.from({ length: 7 }, (_, index) => addDays(last, index - 6));
  const members = membersOf(db, room).map((each) => ({
    ...each,
    dailies: dailiesOf(db, each.id, days[0], last),
  }));
  return { days, members };
}

export const deleteOldDailies = (db: Database, now: number): void =>
  void db.run('DELETE FROM dailies WHERE day < :first', { first: addDays(dateOf(now), -KEPT_DAYS) });
