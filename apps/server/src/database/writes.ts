// SQLite has one writer, so writes queue, and those that arrive together share a transaction and its sync.
import { obstacleOf } from '../faults.ts';
import { LIGHT_PATIENCE_MS, PATIENCE_MS, type Database, type Engine } from './database.ts';

type Work<Result> = (db: Database) => Promise<Result>;

interface Writer {
  transact<Result>(work: Work<Result>, isLight: boolean): Promise<Result>;
  run(sql: string): void;
}

interface Writes extends Pick<Engine, 'write'> {
  /** Gives what is waiting its last chance. */
  finish(): Promise<void>;
}

interface Waiting {
  /** Does the work, and answers with how to tell its caller once it is safe to. */
  attempt: Work<() => void>;
  fail(error: unknown): void;
  isLight: boolean;
  giveUpAt: number;
}

export const RETRY_MS = 20;

/** Writes in order of arrival. They wait for another process's lock on a timer, so that all else goes on. */
export function queueWrites({ transact, run }: Writer): Writes {
  const waiting: Waiting[] = [];

  /** A failure undoes only its own write, unless it is the disk's. */
  async function attemptEach(batch: Waiting[], db: Database): Promise<(() => void)[]> {
    const answers = [];
    for (const { attempt, fail } of batch) {
      run('savepoint attempt');
      try {
        answers.push(await attempt(db));
      } catch (error) {
        if (obstacleOf(error)) throw error;
        run('rollback to attempt');
        answers.push(() => fail(error));
      }
      run('release attempt');
    }
    return answers;
  }

  async function flush(time = performance.now()): Promise<void> {
    const batch = waiting.splice(0);
    if (batch.length === 0) return;
    try {
      const isLight = batch.every((write) => write.isLight);
      for (const answer of await transact((db) => attemptEach(batch, db), isLight)) answer();
    } catch (error) {
      const mayWait = ({ giveUpAt }: Waiting): boolean => obstacleOf(error) === 'locked' && time < giveUpAt;
      for (const write of batch) if (!mayWait(write)) write.fail(error);
      if (waiting.unshift(...batch.filter(mayWait)) > 0) setTimeout(flush, RETRY_MS);
    }
  }

  return {
    write: (work, { isLight = false } = {}) =>
      new Promise((resolve, fail) => {
        const attempt: Waiting['attempt'] = async (db) => {
          const result = await work(db);
          return () => resolve(result);
        };
        const giveUpAt = performance.now() + (isLight ? LIGHT_PATIENCE_MS : PATIENCE_MS);
        if (waiting.push({ attempt, fail, isLight, giveUpAt }) === 1) setImmediate(flush);
      }),
    finish: () => flush(Infinity),
  };
}
