import { useEffect } from 'react';
import { api } from './api.ts';
import { catchUp, isWaiting } from './outbox.ts';
import { outbox } from './records.ts';

const KNOCK_MS = 30_000;

/** No event tells of a server's return. A read finds out without making the page say "Sending…". */
function knock(): void {
  if (outbox.read().some((parcel) => isWaiting(parcel) && parcel.trouble?.code === 'away'))
    api.designs('new').then(
      () => catchUp(),
      () => {},
    );
}

/** Catches up when a page that deals with the hall appears, and whenever the network or the hall comes back. */
export function useCatchUp(): void {
  useEffect(() => {
    const listener = (): void => void catchUp();
    void catchUp(true);
    addEventListener('online', listener);
    const knocking = setInterval(knock, KNOCK_MS);
    return () => {
      removeEventListener('online', listener);
      clearInterval(knocking);
    };
  }, []);
}
