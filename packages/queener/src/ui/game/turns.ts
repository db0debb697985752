import { announceRefusal } from '@parlour/ui';
import { FAILED } from './words.ts';

export interface Turns {
  /** Runs a task at once or, if an earlier one is still waiting for the worker, as soon as its turn comes. */
  take(task: () => unknown): void;
  /** The same, for a task that goes to another board. */
  leave(task: () => unknown): void;
  /** Forgets the tasks that were meant for the board in hand: those before the first that leaves it. */
  dropForBoard(): void;
  /** Forgets the tasks that have not started. */
  drop(): void;
}

/** Keeps input in the order that it was given, however long an answer takes. */
export function createTurns(): Turns {
  const waiting: { task(): unknown; leaves: boolean }[] = [];
  let isBusy = false;

  function drain(): void {
    isBusy = false;
    while (!isBusy && waiting.length > 0) {
      const result = waiting.shift()?.task();
      if (!(result instanceof Promise)) continue;
      isBusy = true;
      void result.catch(() => announceRefusal(FAILED)).finally(drain);
    }
  }

  function add(task: () => unknown, leaves: boolean): void {
    waiting.push({ task, leaves });
    if (!isBusy) drain();
  }

  return {
    take: (task) => add(task, false),
    leave: (task) => add(task, true),
    dropForBoard() {
      while (waiting.length > 0 && !waiting[0].leaves) waiting.shift();
    },
    drop() {
      waiting.length = 0;
    },
  };
}
