import { useEffect } from 'react';
import { inTurn, sendWaiting } from './outbox.ts';
import { refreshPlayer } from './player.ts';

/** Sends what is waiting, then asks the hall about the player. A hall that is away changes nothing. */
export async function catchUp(): Promise<void> {
  await sendWaiting();
  await inTurn(refreshPlayer).catch(() => {});
}

/** Catches up when a part of the hall appears, and whenever the network comes back. */
export function useCatchUp(): void {
  useEffect(() => {
    const listener = (): void => void catchUp();
    listener();
    addEventListener('online', listener);
    return () => removeEventListener('online', listener);
  }, []);
}
