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

async function addToTally(
  db: Database,
  { id, designerId }: Pick<Design, 'id' | 'designerId'>,
  points: number,
  judges: number,
): Promise<void> {
  const reached = points === 0 ? undefined : await nextMoment(db);
  await db
    .updateTable('designs')
    .set((eb) => ({ score: eb('score', '+', points), judgments: eb('judgments', '+', judges), reached }))
    .where('id', '=', id)
    .execute();
  await enterRace(db, designerId);
}

/** Records a player's one judgment of a design. */
export async function judge(
  db: Database,
  now: number,
  judgeId: string,
  judgment: JudgmentBody & { designId: string },
): Promise<Verdict> {
  const { designId, rating, solution } = judgment;
  const design = await designWithId(db, designId);
  if (design.designerId === judgeId) throw refusal({ code: 'own-design' });
  replay(design, solution);

  const earlier = await db
    .deleteFrom('judgments')
    .where('design', '=', design.id)
    .where('judge', '=', judgeId)
    .returning('rating')
    .executeTakeFirst();
  await db
    .insertInto('judgments')
    .values({ design: design.id, judge: judgeId, rating, judged_at: now })
    .execute();
  if (earlier) await addToTally(db, design, pointsFor(rating) - pointsFor(earlier.rating), 0);
  else await addToTally(db, design, pointsFor(rating), 1);
  return { design: await designWithId(db, designId), replaced: earlier !== undefined };
}

/** The rating that a player gave, by the id of each open design that they judged. */
export async function ratingsBy(db: Database, judgeId: string): Promise<Record<string, number>> {
  const given = await db
    .selectFrom('judgments')
    .select(['design', 'rating'])
    .where('judge', '=', judgeId)
    .execute();
  return Object.fromEntries(given.map(({ design, rating }) => [design, rating]));
}

export async function withdrawJudgments(db: Database, judgeId: string): Promise<void> {
  // In order of arrival, so that designs which were level and stay level keep their places.
  const given = await db
    .selectFrom('judgments')
    .innerJoin('designs', 'id', 'design')
    .select(['id', 'designer as designerId', 'rating'])
    .where('judge', '=', judgeId)
    .orderBy('reached')
    .execute();
  for (const design of given) await addToTally(db, design, -pointsFor(design.rating), -1);
  await db.deleteFrom('judgments').where('judge', '=', judgeId).execute();
}
