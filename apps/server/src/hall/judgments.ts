import { refusal } from '@parlour/protocol';
import type { Design, JudgmentBody } from '@parlour/protocol/schemas/hall';
import type { Database } from '../database/database.ts';
import { designWithId } from './browse.ts';
import { replay } from './designs.ts';
import { enterRace, nextMoment } from './race.ts';

interface Verdict {
  /** With its new score. */
  design: Design;
  replaced: boolean;
}

/** Ratings 1 to 5 give −1, 0, 1, 2 and 3 points. */
const pointsFor = (rating: number): number => rating - 2;

function addToTally(db: Database, { id, designerId }: Design, points: number, judges: number): void {
  db.run(
    `UPDATE designs SET score = score + :points, judgments = judgments + :judges,
       reached = coalesce(:reached, reached) WHERE id = :id`,
    { id, points, judges, reached: points === 0 ? null : nextMoment(db) },
  );
  enterRace(db, designerId);
}

/** Records a player's one judgment of a design. */
export function judge(
  db: Database,
  now: number,
  judgeId: string,
  judgment: JudgmentBody & { designId: string },
): Verdict {
  const { designId, rating, solution } = judgment;
  const design = designWithId(db, designId);
  if (design.designerId === judgeId) throw refusal({ code: 'own-design' });
  replay(design, solution);

  const earlier = db.row<{ rating: number }>(
    'SELECT rating FROM judgments WHERE design = :designId AND judge = :judgeId',
    { designId, judgeId },
  );
  db.run(
    `INSERT OR REPLACE INTO judgments (design, judge, rating, judged_at)
     VALUES (:designId, :judgeId, :rating, :now)`,
    { designId, judgeId, rating, now },
  );
  if (earlier) addToTally(db, design, pointsFor(rating) - pointsFor(earlier.rating), 0);
  else addToTally(db, design, pointsFor(rating), 1);
  return { design: designWithId(db, designId), replaced: earlier !== undefined };
}

/** The rating that a player gave, by the id of each open design that they judged. */
export function ratingsBy(db: Database, judgeId: string): Record<string, number> {
  const given = db.rows<{ design: number; rating: number }>(
    'SELECT design, rating FROM judgments WHERE judge = :judgeId',
    { judgeId },
  );
  return Object.fromEntries(given.map(({ design, rating }) => [design, rating]));
}

export function withdrawJudgments(db: Database, judgeId: string): void {
  // In order of arrival, so that designs which were level and stay level keep their places.
  const given = db.rows<{ designId: string; rating: number }>(
    `SELECT CAST(design AS TEXT) AS designId, rating FROM judgments JOIN designs ON id = design
     WHERE judge = :judgeId ORDER BY reached`,
    { judgeId },
  );
  for (const { designId, rating } of given)
    addToTally(db, designWithId(db, designId), -pointsFor(rating), -1);
  db.run('DELETE FROM judgments WHERE judge = :judgeId', { judgeId });
}
