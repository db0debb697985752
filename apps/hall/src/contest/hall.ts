import { InputError } from '@parlour/play';
import type { Database } from '../database/database.ts';
import { closeDatabase, openDatabase } from '../database/open.ts';
import { hasWeekEnded, settleWeeks } from './weeks.ts';

export type Clock = () => number;

type Work<Result> = (db: Database, now: number) => Result;

/**
 * The only way to the contest. Every use first settles the weeks that have ended, so nothing can
 * change between a week's end and its settling, however long the server was off.
 */
export interface Hall {
  read<Result>(work: (db: Database) => Result): Result;
  /** Resolves once the change is on the disk. Writes that arrive together share one sync. */
  write<Result>(work: Work<Result>): Promise<Result>;
  writeAtOnce<Result>(work: Work<Result>): Result;
  close(): void;
}

interface Waiting {
  /** Does the work, and answers with how to tell its caller once it is safe to. */
  attempt: Work<() => void>;
  fail(error: unknown): void;
}

/** A refusal undoes only its own write. Any other error ends the whole transaction. */
function attemptAlone({ attempt, fail }: Waiting, db: Database, now: number): () => void {
  db.run('SAVEPOINT attempt');
  try {
    return attempt(db, now);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    db.run('ROLLBACK TO attempt');
    return () => fail(error);
  }
}

export function openHall(folder: string, clock: Clock): Hall {
  const db = openDatabase(folder);
  const waiting: Waiting[] = [];

  const writeAtOnce: Hall['writeAtOnce'] = (work) =>
    db.transaction(() => {
      const now = clock();
      settleWeeks(db, now);
      return work(db, now);
    });

  function flush(): void {
    const batch = waiting.splice(0);
    if (batch.length === 0) return;
    try {
      const answers = writeAtOnce((_, now) => batch.map((write) => attemptAlone(write, db, now)));
      for (const answer of answers) answer();
    } catch (error) {
      for (const { fail } of batch) fail(error);
    }
  }

  return {
    read: (work) => (hasWeekEnded(db, clock()) ? writeAtOnce(work) : work(db)),
    write: (work) =>
      new Promise((resolve, fail) => {
        const attempt: Waiting['attempt'] = (_, now) => {
          const result = work(db, now);
          return () => resolve(result);
        };
        if (waiting.push({ attempt, fail }) === 1) setImmediate(flush);
      }),
    writeAtOnce,
    close() {
      flush();
      closeDatabase(db);
    },
  };
}
