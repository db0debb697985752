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

/** The solution is replayed and then forgotten: what is never stored can never be served. */
export function openDesign(db: Database, now: number, designerId: string, submission: DesignBody): Design {
  const { title, board, swaps, solution } = submission;
  replay(submission, solution);

  const layout = canonicalBoard(board);
  const design = designWithLayout(db, layout);
  if (design) throw refusal({ code: 'taken', title: design.title, designer: design.designer, design });

  const id = db.insert(
    `INSERT INTO designs (designer, title, board, layout, swaps, opened_at, reached)
     VALUES (:designerId, :title, :board, :layout, :swaps, :now, :reached)`,
    { designerId, title, board: formatBoard(parseBoard(board)), layout, swaps, now, reached: nextMoment(db) },
  );
  enterRace(db, designerId);
  return designWithId(db, String(id));
}

/** The design leaves the hall and the race, and its judgments go with it. */
export function deleteDesign(db: Database, { id, designerId }: Design): void {
  db.run('DELETE FROM designs WHERE id = :id', { id });
  enterRace(db, designerId);
}

export function closeDesign(db: Database, playerId: string, id: string): void {
  const design = designWithId(db, id);
  if (design.designerId !== playerId) throw refusal({ code: 'not-designer' });
  deleteDesign(db, design);
}
