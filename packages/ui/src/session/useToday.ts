import { localDay, type Day } from '@parlour/play';
import { useSyncExternalStore } from 'react';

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
