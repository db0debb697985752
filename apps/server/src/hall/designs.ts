import { canonicalBoard, formatBoard, parseBoard } from '@parlour/gemology/hall';
import { gemology } from '@parlour/gemology/text';
import { refusal } from '@parlour/protocol';
import type { Design, DesignBody } from '@parlour/protocol/schemas/hall';
import { byRulesOf } from '../api/refusals.ts';
import type { Database } from '../database/database.ts';
import { designWithId, designWithLayout } from './browse.ts';
import { enterRace, nextMoment } from './race.ts';

export const replay = ({ board, swaps }: Pick<Design, 'board' | 'swaps'>, solution: unknown): unknown =>
  byRulesOf(gemology, (check) => check.solution({ board, swaps }, solution));

/** The open design with these gems, wherever they sit. */
export const designOfBoard = (db: Database, board: string): Promise<Design | undefined> =>
  designWithLayout(
    db,
    byRulesOf(gemology, () => canonicalBoard(board)),
  );

/** The solution is replayed and then forgotten: what is never stored can never be served. */
export async function openDesign(
  db: Database,
  now: number,
  designer: string,
  submission: DesignBody,
): Promise<Design> {
  const { title, swaps, solution } = submission;
  replay(submission, solution);

  const layout = canonicalBoard(submission.board);
  const design = await designWithLayout(db, layout);
  if (design) throw refusal({ code: 'taken', title: design.title, designer: design.designer, design });

  const board = formatBoard(parseBoard(submission.board));
  const { id } = await db
    .insertInto('designs')
    .values({ designer, title, board, layout, swaps, opened_at: now, reached: await nextMoment(db) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enterRace(db, designer);
  return designWithId(db, id);
}

/** The design leaves the hall and the race, and its judgments go with it. */
export async function deleteDesign(db: Database, { id, designerId }: Design): Promise<void> {
  await db.deleteFrom('designs').where('id', '=', id).execute();
  await enterRace(db, designerId);
}

export async function closeDesign(db: Database, playerId: string, id: string): Promise<void> {
  const design = await designWithId(db, id);
  if (design.designerId !== playerId) throw refusal({ code: 'not-designer' });
  await deleteDesign(db, design);
}
