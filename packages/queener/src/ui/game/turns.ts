import { announceRefusal } from '@parlour/ui';
import { FAILED } from './words.ts';

export interface Turns {
  /** Runs a task at once or, if an earlier one is still waiting for the worker, as soon as its turn comes. */
  take(task: () => unknown): void;
  /** Forgets the tasks that have not started. */
  drop(): void;
}

/** Keeps input in the order that it was given, however long an answer takes. */
export function createTurns(): Turns {
  const waiting: (() => unknown)[] = [];
  let isBusy = false;

  function drain(): void {
    isBusy = false;
    while (!isBusy && waiting.length > 0) {
      const result = waiting.shift()?.();
      if (!(result instanceof Promise)) continue;
      isBusy = true;
      void result.catch(() => announceRefusal(FAILED)).finally(drain);
    }
  }

  return {
    take(task) {
      waiting.push(task);
      if (!isBusy) drain();
    },
    drop() {
      waiting.length = 0;
    },
  };
}
