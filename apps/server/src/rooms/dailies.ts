import { addDays, type Day, type Terms } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import { refusal } from '@parlour/protocol';
import type { Daily, DailyTable } from '@parlour/protocol/schemas/rooms';

import type { Database } from '../database/database.ts';
import type { Schema } from '../database/schema.ts';

import { dateOf } from '../hall/weeks.ts';
import { checkSolution, type Searches } from '../searches/searches.ts';
import { racedGames } from './activities/activities.ts';
import { membersOf } from './roster.ts';
import type { Room } from './rooms.ts';

/** A week and tomorrow, on any player's calendar, which can be a day either side of UTC. */
const DAYS_BACK = 8;
const DAYS_AHEAD = 2;

export const dailyGames = (): TextGame[] =>
  racedGames().filter(({ options, make }) => options?.daily && make.generate);

/** Making a board can take seconds, so each is made once. */
const boards = new Map<string, Promise<Terms>>();

function boardOf(searches: Searches, game: string, day: Day): Promise<Terms> {
  const key = `${day} ${game}`;
  const board = boards.get(key) ?? searches.run('daily', game, day);
  boards.set(key, board);
  board.catch(() => boards.delete(key));
  if (boards.size > dailyGames().length * (DAYS_BACK + 1 + DAYS_AHEAD)) boards.delete([...boards.keys()][0]);
  return board;
}

export async function checkDaily(
  searches: Searches,
  { game, day, score }: Daily,
  solution: unknown,
  now: number,
): Promise<void> {
  const [first, last] = [-DAYS_BACK, DAYS_AHEAD].map((days) => addDays(dateOf(now), days));
  if (day < first || day > last) throw refusal({ code: 'day-out-of-range', day, first, last });
  const board = await boardOf(searches, game, day);
  const least = await checkSolution(searches, game, board, solution);
  if (score < least) throw refusal({ code: 'low-score', score, least });
}

const dailyOf = ({ game, day, score, assisted }: Schema['dailies']): Daily => ({
  game,
  day,
  score,
  assisted: Boolean(assisted),
});

/** The first result stands: a second try knows the answer. */
export async function recordDaily(
  db: Database,
  player: string,
  daily: Daily,
): Promise<{ daily: Daily; isNew: boolean }> {
  const { day, game } = daily;
  const first = await db
    .selectFrom('dailies')
    .selectAll()
    .where((eb) => eb.and({ player, day, game }))
    .executeTakeFirst();
  if (first) return { daily: dailyOf(first), isNew: false };
  await db
    .insertInto('dailies')
    .values({ ...daily, player, assisted: Number(daily.assisted) })
    .execute();
  return { daily, isNew: true };
}

/** The members' dailies of the seven days that end on `last`. */
export async function tableOf(db: Database, room: Room, last: Day): Promise<DailyTable> {
  const days = Array.from({ length: 7 }, (_, index) => addDays(last, index - 6));
  const dailies = await db
    .selectFrom('members')
    .innerJoin('dailies', 'dailies.player', 'members.player')
    .selectAll('dailies')
    .where('room', '=', room.id)
    .where('day', 'in', days)
    .orderBy('day')
    .orderBy('game')
    .execute();
  const members = (await membersOf(db, room)).map((each) => ({
    ...each,
    dailies: dailies.filter(({ player }) => player === each.id).map(dailyOf),
  }));
  return { days, members };
}
