import { Cursor, cursorActions } from '@parlour/play/ecs';
import { createActions } from 'koota';
import { useActions } from 'koota/react';
import { useCallback, useSyncExternalStore } from 'react';

/** One subscription for a whole board, so that a move wakes two cells and not hundreds. */
const cursorWatch = createActions((world) => {
  const { cursor } = cursorActions(world);
  const watchers: Set<() => void>[] = [];
  let last = cursor();
  world.onChange(Cursor, () => {
    for (const index of [last, (last = cursor())]) for (const wake of watchers[index] ?? []) wake();
  });
  return {
    cursor,
    watch(index: number, wake: () => void): () => void {
      (watchers[index] ??= new Set()).add(wake);
      return () => watchers[index].delete(wake);
    },
  };
});

/** Redraws only when the cursor enters or leaves this cell. */
export function useIsCursor(index: number): boolean {
  const { cursor, watch } = useActions(cursorWatch);
  const subscribe = useCallback((wake: () => void) => watch(index, wake), [watch, index]);
  return useSyncExternalStore(subscribe, () => cursor() === index);
}
