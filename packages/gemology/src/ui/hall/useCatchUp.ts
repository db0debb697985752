import { useEffect } from 'react';
import { catchUp } from './outbox.ts';

/** Catches up when a page that deals with the hall appears, and whenever the network comes back. */
export function useCatchUp(): void {
  useEffect(() => {
    const listener = (): void => void catchUp();
    void catchUp(true);
    addEventListener('online', listener);
    return () => removeEventListener('online', listener);
  }, []);
}
