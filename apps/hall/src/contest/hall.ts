import type { Database } from '../database/database.ts';
import { closeDatabase, openDatabase } from '../database/open.ts';
import { hasWeekEnded, settleWeeks } from './weeks.ts';

export type Clock = () => number;

/**
 * The only way to the database. Every use first settles the weeks that have ended, so nothing can
 * change between a week's end and its settling, however long the server was off.
 */
export interface Hall {
  read<Result>(work: (db: Database) => Result): Result;
  write<Result>(work: (db: Database, now: number) => Result): Result;
  close(): void;
}

export function openHall(folder: string, clock: Clock): Hall {
  const db = openDatabase(folder);

  const write: Hall['write'] = (work) =>
    db.transaction(() => {
      const now = clock();
      settleWeeks(db, now);
      return work(db, now);
    });

  return {
    read: (work) => (hasWeekEnded(db, clock()) ? write(work) : work(db)),
    write,
    close: () => closeDatabase(db),
  };
}
