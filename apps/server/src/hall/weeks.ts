// The weeks follow the clock both ways, so that a wrong one settles nothing for good.
import type { Standings } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from '../database/database.ts';
import type { Schema } from '../database/schema.ts';
import { obstacleOf } from '../faults.ts';
import type { Store, Work } from '../store.ts';
import { enterRace, raceLeaders } from './race.ts';

const WEEK_MS = 7 * 86_400_000;
const A_MONDAY = Date.UTC(1970, 0, 5);
const RUNNERS_SHOWN = 50;
/** Two processes' clocks may differ by this much without one reopening what the other has settled. */
const SKEW_MS = 300_000;

type Hall = Schema['hall'];

const startOfWeek = (time: number): number => A_MONDAY + Math.floor((time - A_MONDAY) / WEEK_MS) * WEEK_MS;

export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

const hallOf = (db: Database): Promise<Hall> => db.selectFrom('hall').selectAll().executeTakeFirstOrThrow();

const isInStep = ({ week }: Hall, now: number): boolean =>
  week !== null && now >= week - SKEW_MS && now < week + WEEK_MS;

/**
 * The clock has gone back, so the passes of weeks that have not ended are set aside. But one that was earned by
 * judging at a later time than this is a sign that it is now the clock that is wrong, and stays.
 */
async function reopen(db: Database, now: number): Promise<void> {
  const passes = await db
    .updateTable('passes')
    .set({ aside: 1 })
    .where('week', '>=', startOfWeek(now))
    .where('used_at', '<=', now)
    .returning('designer')
    .execute();
  for (const { designer } of passes) await enterRace(db, designer);
}

/** The clock has leapt back to where it was, so the weeks between count as they did. */
async function restore(db: Database, first: number, end: number): Promise<void> {
  const passes = await db
    .updateTable('passes')
    .set({ aside: 0 })
    .where('week', '>=', first)
    .where('week', '<', end)
    .returning('designer')
    .execute();
  for (const { designer } of passes) await enterRace(db, designer);
}

/** Answers whether anyone was in line to pass. */
async function settle(db: Database, week: number, { used_at }: Hall): Promise<boolean> {
  const passing = (await raceLeaders(db)).filter(({ qualified }) => qualified);
  await db.deleteFrom('passes').where('week', '=', week).where('aside', '=', 1).execute();
  const isSettled = await db.selectFrom('passes').select('place').where('week', '=', week).executeTakeFirst();
  for (const [index, runner] of isSettled ? [] : passing.entries()) {
    const { designerId: designer, designId: design, title, score, judgments } = runner;
    await db.deleteFrom('passes').where('designer', '=', designer).execute();
    await db
      .insertInto('passes')
      .values({ designer, week, place: index + 1, design, title, score, judgments, used_at })
      .execute();
    await enterRace(db, designer);
  }
  return passing.length > 0;
}

/** Makes the clock's week the open one, and settles in order each that has ended. */
export async function settleWeeks(db: Database, now: number): Promise<void> {
  const hall = await hallOf(db);
  if (isInStep(hall, now)) return;
  const thisWeek = startOfWeek(now);
  let week = hall.week ?? thisWeek;
  // A single week's step is time passing as it should, which shows that this clock was the right one.
  const left = thisWeek === week + WEEK_MS ? [] : (JSON.parse(hall.left_weeks) as number[]);
  if (week > thisWeek) {
    left.push(week);
    await reopen(db, now);
  }

  const resumed = Math.max(...left.filter((each) => each > week && each <= thisWeek));
  if (resumed > week) await restore(db, week, (week = resumed));
  while (week < thisWeek && (await settle(db, week, hall))) week += WEEK_MS;
  const ahead = [...new Set(left)].filter((each) => each > thisWeek);
  await db
    .updateTable('hall')
    .set({ week: thisWeek, left_weeks: JSON.stringify(ahead) })
    .execute();
}

/** It settles first, so nothing can change between a week's end and its settling, however long the server was off. */
export const writeHall = <Result>(store: Store, work: Work<Result>): Promise<Result> =>
  store.write(async (db, now) => {
    await settleWeeks(db, now);
    await db.updateTable('hall').set({ used_at: now }).execute();
    return work(db, now);
  }, 'hall');

/** While the database cannot be written, the week that has ended is shown still open. */
export async function readHall<Result>(store: Store, work: Work<Result>): Promise<Result> {
  if (!(await store.read(async (db, now) => isInStep(await hallOf(db), now))))
    await store
      .jot(settleWeeks, 'hall')
      .catch((error: unknown) => obstacleOf(error) ?? Promise.reject(error));
  return store.read(work);
}

const selectPasses = (db: Database) => db.selectFrom('passes').where('aside', '=', 0);

/** The Monday of the week in which the player passed. */
export async function passedOn(db: Database, player: string): Promise<string | null> {
  const pass = await selectPasses(db).select('week').where('designer', '=', player).executeTakeFirst();
  return pass ? dateOf(pass.week) : null;
}

export async function standingsOf(db: Database): Promise<Standings> {
  const week = (await hallOf(db)).week ?? A_MONDAY;
  const passes = await selectPasses(db)
    .innerJoin('players', 'players.id', 'passes.designer')
    .select(['week', 'place', 'name as designer', 'players.id as designerId', 'design as designId'])
    .select(['namesake', 'title', 'score', 'judgments'])
    .orderBy('week', 'desc')
    .orderBy('place')
    .execute();
  return {
    week: dateOf(week),
    endsAt: new Date(week + WEEK_MS).toISOString(),
    clockBehind: passes.some((pass) => pass.week >= week),
    scores: await raceLeaders(db, RUNNERS_SHOWN),
    passes: passes.map((pass) => ({ ...legible(pass), week: dateOf(pass.week) })),
  };
}
