import { everyFrame } from '@parlour/ui';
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
    const stop = everyFrame(advance);
    const pauseIfHidden = (): boolean => document.hidden && setPaused(true);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [isPaused, advance, setPaused]);
}

/** For what covers the island, such as the help sheet. */
export function usePauseOnOpen(): void {
  const { setPaused } = useActions(clockActions);
  useEffect(() => void setPaused(true), [setPaused]);
}
