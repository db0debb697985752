import type { Runner } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from '../database/database.ts';

const PASSES_A_WEEK = 2;

/** A number larger than any given before. A clock would not do: it ties, and can be set back. */
export const nextMoment = (db: Database): number =>
  db.rows<{ moment: number }>('UPDATE hall SET moment = moment + 1 RETURNING moment')[0].moment;

/** Brings a designer's place up to date: their best qualified design, else their best; none after a pass. */
export function enterRace(db: Database, designerId: string): void {
  db.run('DELETE FROM race WHERE designer = :designerId', { designerId });
  db.run(
    `INSERT INTO race (design, designer, qualified, score, reached)
     SELECT id, designer, qualified, score, reached FROM designs
     WHERE designer = :designerId AND NOT EXISTS (SELECT 1 FROM passes WHERE designer = :designerId)
     ORDER BY qualified DESC, score DESC, reached LIMIT 1`,
    { designerId },
  );
}

/** The first `count` designers, in the order in which they would pass. */
export function raceLeaders(db: Database, count = PASSES_A_WEEK): Runner[] {
  return db
    .rows<Runner>(
      `SELECT name AS designer, CAST(race.designer AS TEXT) AS designerId, CAST(design AS TEXT) AS designId,
         title, board, swaps, race.score, judgments, race.qualified
       FROM race JOIN designs ON designs.id = design JOIN players ON players.id = race.designer
       ORDER BY race.qualified DESC, race.score DESC, race.reached LIMIT :count`,
      { count },
    )
    .map(({ qualified, ...runner }, index) => ({
      ...legible(runner),
      qualified: Boolean(qualified),
      passing: Boolean(qualified) && index < PASSES_A_WEEK,
    }));
}
