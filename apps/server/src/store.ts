import type { Database } from './database/database.ts';
import { closeDatabase, openDatabase, type Warn } from './database/open.ts';
import { queueWrites, type Work, type Writes } from './database/writes.ts';
import { obstacleOf } from './faults.ts';
import { asIfSettled, dateOf, hasWeekEnded, isClockBehind, openWeek, settleWeeks } from './hall/weeks.ts';

export type Clock = () => number;

/**
 * The server's only way to its database. Every use first settles the hall's weeks that have ended, so
 * nothing can change between a week's end and its settling, however long the server was off.
 */
export interface Store extends Pick<Writes, 'write'> {
  /** Never waits, and needs neither the write lock nor room on the disk. */
  read<Result>(work: Work<Result>): Result;
  close(): void;
}

/** Answers with a check that warns once each time that the clock is found behind. */
function watchClock(db: Database, warn: Warn): (now: number) => void {
  let wasBehind = false;
  return (now) => {
    const isBehind = isClockBehind(db, now);
    if (isBehind && !wasBehind) {
      warn(
        `WARNING: the clock is behind the hall. It says ${dateOf(now)}, but weeks are settled up to ${dateOf(openWeek(db) ?? now)}, and nobody can pass until after that. ` +
          'If the clock is wrong, set it. If it is right, run "parlour unsettle" to undo the settlements dated in the future.',
      );
    }
    wasBehind = isBehind;
  };
}

export function openStore(folder: string, clock: Clock, warn: Warn = () => {}): Store {
  const db = openDatabase(folder, warn);
  // SQLite's own waiting would hold up the whole process.
  db.script('PRAGMA busy_timeout = 0');
  const checkClock = watchClock(db, warn);
  checkClock(clock());

  const transact = <Result>(work: Work<Result>): Result =>
    db.transaction(() => {
      const now = clock();
      checkClock(now);
      settleWeeks(db, now);
      return work(db, now);
    });
  const { write, finish } = queueWrites(transact);

  return {
    read(work) {
      const now = clock();
      checkClock(now);
      if (!hasWeekEnded(db, now)) return work(db, now);
      try {
        return transact(work);
      } catch (error) {
        if (!obstacleOf(error)) throw error;
        return asIfSettled(db, now, () => work(db, now));
      }
    },
    write,
    close() {
      finish();
      closeDatabase(db, warn);
    },
  };
}
