import { canonicalBoard, checkSolution, formatBoard, parseBoard, type Swap } from '@parlour/gemology/rules';
import { isolated } from '@parlour/play';
import type { Database } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { designWithId, designWithLayout, type Design } from './browse.ts';
import { enterRace, nextMoment } from './race.ts';

interface Submission {
  title: string;
  board: string;
  swaps: number;
  solution: Swap[];
}

/** The solution is replayed and then forgotten: what is never stored can never be served. */
export function openDesign(db: Database, now: number, designerId: string, submission: Submission): Design {
  const { title, board, swaps, solution } = submission;
  checkSolution({ board, swaps }, solution);

  const layout = canonicalBoard(board);
  const design = designWithLayout(db, layout);
  if (design) {
    // With the design in the reply, a client that is retrying can see that its first try arrived.
    const message = `That table is already open, as “${isolated(design.title)}” by ${isolated(design.designer)}.`;
    throw new Refusal(409, message, { design });
  }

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
  if (design.designerId !== playerId) throw new Refusal(403, 'Only its designer can close a design.');
  deleteDesign(db, design);
}
