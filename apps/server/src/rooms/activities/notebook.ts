import type { Store } from '../../store.ts';
import { recordReports, type Report } from './attempts.ts';

const LATER_MS = 500;
const SOON_MS = 40;
/** SQLite compiles and keeps a statement for each number of rows, and nothing else runs while it writes them. */
const AT_ONCE = 50;

/** Gathers members' reports, and stores the latest of each together: there can be a thousand a second. */
export interface Notebook {
  /** If it cannot be stored, the member's next report makes that good. */
  note(report: Report): void;
  /** Ends once it is stored. All that come within a moment share the write. */
  keep(report: Report): Promise<void>;
  flush(): Promise<void>;
}

export function createNotebook(store: Store): Notebook {
  const unwritten = new Map<string, Report>();
  let writing = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  /** Those who wait for the next write. */
  const waiting: ((written: Promise<void>) => void)[] = [];

  async function write(): Promise<void> {
    const reports = [...unwritten.values()];
    unwritten.clear();
    while (reports.length > 0) {
      const some = reports.splice(0, AT_ONCE);
      await store.jot((db, now) => recordReports(db, now, some));
    }
  }

  function flush(): Promise<void> {
    return (writing = writing.then(() => {
      clearTimeout(timer);
      timer = undefined;
      const written = write();
      for (const answer of waiting.splice(0)) answer(written);
      return written.catch(() => {});
    }));
  }

  function note(report: Report): void {
    unwritten.set(`${report.round} ${report.player}`, report);
    timer ??= setTimeout(flush, LATER_MS).unref();
  }

  return {
    flush,
    note,
    keep(report) {
      note(report);
      return new Promise((answer) => void (waiting.push(answer) === 1 && setTimeout(flush, SOON_MS)));
    },
  };
}
