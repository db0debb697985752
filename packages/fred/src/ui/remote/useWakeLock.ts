import { useEffect } from 'react';

/** Browsers offer the lock only over https or from this same machine. */
export const canStayAwake = (): boolean => 'wakeLock' in navigator;

/** A browser lets the lock go whenever the page is hidden, so it is taken again on each return. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !canStayAwake()) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    function take(): void {
      if (document.hidden) return;
      release();
      // A low battery refuses it, and the game goes on.
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      release();
    };
  }, [isWanted]);
}
