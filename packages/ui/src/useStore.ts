import type { Store } from '@parlour/play';
import { useSyncExternalStore } from 'react';

/** Reads a store or a stored record, and redraws when this tab or another changes it. */
export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.read, store.read);
}
