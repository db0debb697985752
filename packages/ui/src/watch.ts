import { localDay, type Day, type Store } from '@parlour/play';
import { useMemo, useSyncExternalStore } from 'react';

/** Reads a store or a stored record, and redraws when this tab or another changes it. */
export function useStore<Value>(store: Omit<Store<Value>, 'write'>): Value {
  return useSyncExternalStore(store.subscribe, store.read, store.read);
}

/** False in HTML that the build writes, where there is no screen to ask. */
export function useMedia(query: string): boolean {
  const [subscribe, read] = useMemo(() => {
    let list: MediaQueryList | undefined;
    const media = (): MediaQueryList => (list ??= matchMedia(query));
    function listen(listener: () => void): () => void {
      media().addEventListener('change', listener);
      return () => media().removeEventListener('change', listener);
    }
    return [listen, () => media().matches];
  }, [query]);
  return useSyncExternalStore(subscribe, read, () => false);
}

// Looking often beats a timer set for midnight, which sleep, travel and clock changes all defeat.
const CHECK_EVERY_MS = 15_000;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', listener);
  };
}

/** The player's calendar date, kept right in a tab left open overnight. */
export function useToday(): Day {
  return useSyncExternalStore(subscribe, () => localDay(new Date()));
}
