import type { Runner } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from '../database/database.ts';

const PASSES_A_WEEK = 2;

/** A number larger than any given before. A clock would not do: it ties, and can be set back. */
export async function nextMoment(db: Database): Promise<number> {
  const { moment } = await db
    .updateTable('hall')
    .set((eb) => ({ moment: eb('moment', '+', 1) }))
    .returning('moment')
    .executeTakeFirstOrThrow();
  return moment;
}

/** Brings a designer's place up to date: their best qualified design, else their best; none after a pass. */
export async function enterRace(db: Database, designerId: string): Promise<void> {
  await db.deleteFrom('race').where('designer', '=', designerId).execute();
  const pass = db
    .selectFrom('passes')
    .select('week')
    .where('designer', '=', designerId)
    .where('aside', '=', 0);
  const best = db
    .selectFrom('designs')
    .select(['id', 'designer', 'qualified', 'score', 'reached'])
    .where('designer', '=', designerId)
    .where(({ not, exists }) => not(exists(pass)))
    .orderBy('qualified', 'desc')
    .orderBy('score', 'desc')
    .orderBy('reached')
    .limit(1);
  await db
    .insertInto('race')
    .columns(['design', 'designer', 'qualified', 'score', 'reached'])
    .expression(best)
    .execute();
}

/** The first `count` designers, in the order in which they would pass. */
export async function raceLeaders(db: Database, count = PASSES_A_WEEK): Promise<Runner[]> {
  const rows = await db
    .selectFrom('race')
    .innerJoin('designs', 'designs.id', 'design')
    .innerJoin('players', 'players.id', 'race.designer')
    .select([
      'name as designer',
      'race.designer as designerId',
      'design as designId',
      'title',
      'board',
      'swaps',
    ])
    .select(['namesake', 'race.score', 'judgments', 'race.qualified'])
    .orderBy('race.qualified', 'desc')
    .orderBy('race.score', 'desc')
    .orderBy('race.reached')
    .limit(count)
    .execute();
  return rows.map(({ qualified, ...runner }, index) => ({
    ...legible(runner),
    qualified: Boolean(qualified),
    passing: Boolean(qualified) && index < PASSES_A_WEEK,
  }));
}
