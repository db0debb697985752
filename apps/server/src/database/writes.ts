import { InputError } from '@parlour/play';
import { obstacleOf } from '../faults.ts';
import { PATIENCE_MS, type Database } from './database.ts';

export type Work<Result> = (db: Database, now: number) => Result;

export interface Writes {
  /** Resolves once the change is on the disk. Writes that arrive together share one sync. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Gives what is waiting its last chance. */
  finish(): void;
}

interface Waiting {
  /** Does the work, and answers with how to tell its caller once it is safe to. */
  attempt: Work<() => void>;
  fail(error: unknown): void;
  giveUpAt: number;
}

const RETRY_MS = 20;

/** As when a player is deleted while a write of theirs is waiting. */
const isOrphan = (error: unknown): boolean =>
  (error as { code?: string }).code === 'SQLITE_CONSTRAINT_FOREIGNKEY';

/** A refusal or an orphan undoes only its own write. Any other error ends the whole transaction. */
function attemptAlone({ attempt, fail }: Waiting, db: Database, now: number): () => void {
  db.run('SAVEPOINT attempt');
  try {
    return attempt(db, now);
  } catch (error) {
    if (!(error instanceof InputError || isOrphan(error))) throw error;
    db.run('ROLLBACK TO attempt');
    return () => fail(error);
  }
}

/** Writes in order of arrival. They wait for another process's lock on a timer, so that all else goes on. */
export function queueWrites(transact: <Result>(work: Work<Result>) => Result): Writes {
  let waiting: Waiting[] = [];

  function flush(time = performance.now()): void {
    const batch = waiting.splice(0);
    if (batch.length === 0) return;
    try {
      const answers = transact((db, now) => batch.map((write) => attemptAlone(write, db, now)));
      for (const answer of answers) answer();
    } catch (error) {
      const mayWait = ({ giveUpAt }: Waiting): boolean => obstacleOf(error) === 'locked' && time < giveUpAt;
      for (const write of batch) if (!mayWait(write)) write.fail(error);
      waiting = batch.filter(mayWait);
      if (waiting.length > 0) setTimeout(flush, RETRY_MS);
    }
  }

  return {
    write: (work) =>
      new Promise((resolve, fail) => {
        const attempt: Waiting['attempt'] = (db, now) => {
          const result = work(db, now);
          return () => resolve(result);
        };
        if (waiting.push({ attempt, fail, giveUpAt: performance.now() + PATIENCE_MS }) === 1)
          setImmediate(flush);
      }),
    finish: () => flush(Infinity),
  };
}
