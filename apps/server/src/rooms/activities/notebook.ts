import type { Store } from '../../store.ts';
import { recordReports, type Report } from './attempts.ts';

const WRITE_MS = 500;
/** Within either database's limit on a statement's values. */
const AT_ONCE = 1000;

/** Gathers racers' reports, and stores the latest of each together: there can be a thousand a second. */
export interface Notebook {
  note(report: Report): void;
  flush(): Promise<void>;
}

export function createNotebook(store: Store): Notebook {
  const unwritten = new Map<string, Report>();
  let writing = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function write(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const reports = [...unwritten.values()];
    unwritten.clear();
    while (reports.length > 0) {
      const some = reports.splice(0, AT_ONCE);
      // What cannot be stored now is made good by the racer's next report.
      await store.jot((db, now) => recordReports(db, now, some)).catch(() => {});
    }
  }

  const flush = (): Promise<void> => (writing = writing.then(write));

  return {
    flush,
    note(report) {
      unwritten.set(`${report.round} ${report.player}`, report);
      timer ??= setTimeout(flush, WRITE_MS).unref();
    },
  };
}
