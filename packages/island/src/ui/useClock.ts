import { useActions } from 'koota/react';
import { useEffect } from 'react';
import { clockActions, GameClock } from '../ecs/index.ts';
import { useWatched } from './useWatched.ts';

/** Feeds real time to the game while it runs, and pauses it when the tab is hidden. */
export function useClock(): void {
  const { advance, setPaused } = useActions(clockActions);
  const isPaused = useWatched(GameClock, (clock) => clock.paused);
  useEffect(() => {
    if (isPaused) return undefined;
    let last = performance.now();
    let frame = requestAnimationFrame(function onFrame(now) {
      frame = requestAnimationFrame(onFrame);
      advance(Math.max(0, now - last));
      last = now;
    });
    const pauseIfHidden = (): boolean => document.hidden && setPaused(true);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [isPaused, advance, setPaused]);
}

/** For what covers the island, such as the help sheet. */
export function usePauseOnOpen(): void {
  const { setPaused } = useActions(clockActions);
  useEffect(() => void setPaused(true), [setPaused]);
}
