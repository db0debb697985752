// An attempt is what one player has done on one round: how far they are, and then their win.
import { refusal } from '@parlour/protocol';
import type { ProgressBody, Race, ResultBody } from '@parlour/protocol/schemas/activities';
import { sql, type Selectable } from 'kysely';
import type { Database } from '../../database/database.ts';
import { SHOWING, type Schema } from '../../database/schema.ts';
import type { Named } from '../../names.ts';

type RoundRow = { id: string; startsAt: number | null; showing: number };

export type Attempt = Selectable<Schema['attempts']>;

export interface Report extends ProgressBody {
  round: string;
  player: string;
}

interface Win extends Omit<ResultBody, 'solution'> {
  player: string;
  /** When it arrived: waiting for the disk is not the player's time. */
  at: number;
  /** Since when this process has been there to be sent it. */
  upSince: number;
}

/** A win that takes longer than this to arrive has met an outage, of the server or of the way to it. */
const LATE_MS = 2000;
/** One who comes back to a puzzle after this long has not been stuck on it meanwhile. */
const BREAK_MS = 30 * 60_000;
/** A round of a match, by place. Every later finish earns one. */
const POINTS = [10, 8, 6, 5, 4, 3, 2];

export const pointsFor = (place: number): number => POINTS[place - 1] ?? 1;

export const attemptsAt = (db: Database, round: string): Promise<Attempt[]> =>
  db.selectFrom('attempts').selectAll().where('round', '=', round).orderBy('player').execute();

/** Places from 1, by player, shared by those whom `compare` finds level. */
export function placesOf<Entry extends { player: string }>(
  entries: Entry[],
  compare: (a: Entry, b: Entry) => number,
): Map<string, number> {
  const sorted = entries.toSorted(compare);
  return new Map(
    sorted.map((entry) => [entry.player, 1 + sorted.findIndex((first) => compare(first, entry) === 0)]),
  );
}

/** Any unaided finish ranks above any helped one. */
export const placesInRace = (attempts: Attempt[]): Map<string, number> =>
  placesOf(
    attempts.filter(({ ms }) => ms !== null),
    (a, b) => a.assisted - b.assisted || Number(a.ms) - Number(b.ms),
  );

export const finishOf = ({
  ms,
  assisted,
  uncertain,
}: Attempt): Omit<Race['results'][number], keyof Named> => ({
  seconds: Number(ms) / 1000,
  assisted: Boolean(assisted),
  ...(uncertain ? { uncertain: true } : {}),
});

/** Fastest first. */
export function resultsAmong(attempts: Attempt[], members: Named[]): Race['results'] {
  return attempts
    .flatMap((attempt) => {
      const member = members.find(({ id }) => id === attempt.player);
      return member && attempt.ms !== null ? { ...member, ...finishOf(attempt) } : [];
    })
    .sort((a, b) => a.seconds - b.seconds);
}

/** The server's own time, unless the player says that the win was held up, or it may have been. A pack has none. */
function timeOf(
  { startsAt, showing }: RoundRow,
  { at, wonAfter, upSince }: Win,
): Pick<Attempt, 'ms' | 'uncertain'> {
  if (startsAt === null) return { ms: null, uncertain: 0 };
  if (at < startsAt) throw refusal({ code: 'not-started' });
  const ms = Math.round(at - startsAt);
  if (wonAfter === undefined)
    return { ms, uncertain: Number(showing !== SHOWING.inHand || upSince > startsAt) };
  const claimed = Math.round(wonAfter * 1000);
  return ms - claimed > LATE_MS ? { ms: claimed, uncertain: 1 } : { ms, uncertain: 0 };
}

/** The first win stands, and a round that has ended still takes those that were on their way. */
export async function recordWin(
  db: Database,
  now: number,
  round: RoundRow,
  win: Win,
): Promise<{ attempt: Attempt; isNew: boolean }> {
  const key = { round: round.id, player: win.player };
  const before = await db
    .selectFrom('attempts')
    .selectAll()
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  if (before && before.won_at !== null) return { attempt: before, isNew: false };
  const won = {
    ...timeOf(round, win),
    won_at: win.at,
    seen_at: now,
    done: before?.total ?? 0,
    assisted: before?.assisted || Number(win.assisted),
  };
  const attempt = await db
    .insertInto('attempts')
    .values({ ...key, ...won, total: 0, best: 0, moved_at: now })
    .onConflict((clash) => clash.columns(['round', 'player']).doUpdateSet(won))
    .returningAll()
    .executeTakeFirstOrThrow();
  await db
    .deleteFrom('boards')
    .where((eb) => eb.and(key))
    .execute();
  if (round.startsAt !== null && round.showing === SHOWING.no)
    await db.updateTable('rounds').set({ showing: SHOWING.amended }).where('id', '=', round.id).execute();
  return { attempt, isNew: true };
}

/** One report for each attempt at most. It changes nothing of one that is won, or whose round or player is gone. */
export async function recordReports(db: Database, now: number, given: Report[]): Promise<void> {
  async function present(table: 'rounds' | 'players', ids: string[]): Promise<Set<string>> {
    const rows = await db
      .selectFrom(table)
      .select('id')
      .where('id', 'in', [...new Set(ids)])
      .execute();
    return new Set(rows.map(({ id }) => id));
  }
  const rounds = await present(
    'rounds',
    given.map(({ round }) => round),
  );
  const players = await present(
    'players',
    given.map(({ player }) => player),
  );
  // In order, so that two processes never wait for each other's rows.
  const reports = given
    .filter(({ round, player }) => rounds.has(round) && players.has(player))
    .sort((a, b) => Number(a.round) - Number(b.round) || Number(a.player) - Number(b.player));
  if (reports.length === 0) return;

  const rows = reports.map(({ round, player, done, total, assisted }) => ({
    round,
    player,
    done,
    total,
    best: done,
    assisted: Number(assisted),
    moved_at: now,
    seen_at: now,
  }));
  const hasMoved = sql`excluded.done > attempts.best or attempts.seen_at < ${now - BREAK_MS}`;
  const open = await db
    .insertInto('attempts')
    .values(rows)
    .onConflict((clash) =>
      clash
        .columns(['round', 'player'])
        .doUpdateSet({
          done: sql`excluded.done`,
          total: sql`excluded.total`,
          // Help stays taken, though they begin again on another device.
          assisted: sql`case when attempts.assisted = 1 then 1 else excluded.assisted end`,
          seen_at: now,
          best: sql`case when ${hasMoved} then excluded.done else attempts.best end`,
          moved_at: sql`case when ${hasMoved} then excluded.moved_at else attempts.moved_at end`,
        })
        .where('attempts.won_at', 'is', null),
    )
    .returning(['round', 'player'])
    .execute();

  const isOpen = new Set(open.map(({ round, player }) => `${round} ${player}`));
  const boards = reports
    .filter(({ round, player, board }) => board !== undefined && isOpen.has(`${round} ${player}`))
    .map(({ round, player, board }) => ({ round, player, state: JSON.stringify(board) }));
  if (boards.length > 0)
    await db
      .insertInto('boards')
      .values(boards)
      .onConflict((clash) => clash.columns(['round', 'player']).doUpdateSet({ state: sql`excluded.state` }))
      .execute();
}

/** A member's board as they last reported it. There is none once it is won. */
export async function boardOf(db: Database, round: string, player: string): Promise<unknown> {
  const row = await db
    .selectFrom('boards')
    .select('state')
    .where((eb) => eb.and({ round, player }))
    .executeTakeFirst();
  return JSON.parse(row?.state ?? 'null');
}
