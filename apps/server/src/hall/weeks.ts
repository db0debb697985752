import type { Runner, Standings } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from '../database/database.ts';
import { enterRace, raceLeaders } from './race.ts';

const WEEK_MS = 7 * 86_400_000;
const A_MONDAY = Date.UTC(1970, 0, 5);
const RUNNERS_SHOWN = 50;

type Pass = Standings['passes'][number];

const startOfWeek = (time: number): number => A_MONDAY + Math.floor((time - A_MONDAY) / WEEK_MS) * WEEK_MS;

/** Null in a hall that nobody has visited yet. */
export const openWeek = (db: Database): number | null =>
  db.rows<{ week: number | null }>('SELECT week FROM hall')[0].week;

export const hasWeekEnded = (db: Database, now: number): boolean =>
  (openWeek(db) ?? -Infinity) < startOfWeek(now);

export const isClockBehind = (db: Database, now: number): boolean => now < (openWeek(db) ?? -Infinity);

export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

function awardPass(db: Database, week: number, place: number, { designId, designerId }: Runner): void {
  db.run(
    `INSERT INTO passes (designer, week, place, design, title, score, judgments)
     SELECT designer, :week, :place, id, title, score, judgments FROM designs WHERE id = :designId`,
    { week, place, designId },
  );
  enterRace(db, designerId);
}

/** Settles each week that has ended, in order. The open week only moves forward, so none is settled twice. */
export function settleWeeks(db: Database, now: number): void {
  if (!hasWeekEnded(db, now)) return;
  const thisWeek = startOfWeek(now);
  for (let week = openWeek(db) ?? thisWeek; week < thisWeek; week += WEEK_MS) {
    const passing = raceLeaders(db).filter(({ qualified }) => qualified);
    if (passing.length === 0) break;
    passing.forEach((runner, index) => awardPass(db, week, index + 1, runner));
  }
  db.run('UPDATE hall SET week = :thisWeek', { thisWeek });
}

/**
 * Reads the hall as it will stand once settled, while it cannot be written. Temporary copies hide the
 * tables that settling changes. Every write settles first, so this is what will later be stored.
 */
export function asIfSettled<Result>(db: Database, now: number, work: () => Result): Result {
  return db.rehearse(() => {
    for (const table of ['hall', 'race', 'passes']) {
      db.script(`CREATE TEMP TABLE ${table} AS SELECT * FROM main.${table}`);
    }
    settleWeeks(db, now);
    return work();
  });
}

/** Reopens the present week, and takes back the passes of weeks that have not ended. Answers with whose. */
export function unsettleFuture(db: Database, now: number): Pass[] {
  const thisWeek = startOfWeek(now);
  const undone = passesOf(db).filter(({ week }) => Date.parse(week) >= thisWeek);
  db.run('DELETE FROM passes WHERE week >= :thisWeek', { thisWeek });
  db.run('UPDATE hall SET week = :thisWeek', { thisWeek });
  for (const { designerId } of undone) enterRace(db, designerId);
  return undone;
}

const passesOf = (db: Database): Pass[] =>
  db
    .rows<Pass>(
      `SELECT date(week / 1000, 'unixepoch') AS week, place, name AS designer,
         CAST(designer AS TEXT) AS designerId, CAST(design AS TEXT) AS designId, title, score, judgments
       FROM passes JOIN players ON players.id = designer ORDER BY passes.week DESC, place`,
    )
    .map(legible);

export function standingsOf(db: Database, now: number): Standings {
  const week = openWeek(db) ?? A_MONDAY;
  return {
    week: dateOf(week),
    endsAt: new Date(week + WEEK_MS).toISOString(),
    clockBehind: isClockBehind(db, now),
    scores: raceLeaders(db, RUNNERS_SHOWN),
    passes: passesOf(db),
  };
}
