import { everyFrame } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { clockActions, GameClock } from '../ecs/index.ts';
import { pause } from './commands.ts';
import { useWatched } from './useWatched.ts';

/** Feeds real time to the game while it runs, and pauses it when the tab is hidden. */
export function useClock(): void {
  const world = useWorld();
  const isPaused = useWatched(GameClock, (clock) => clock.paused);
  useEffect(() => {
    if (isPaused) return undefined;
    const stop = everyFrame(clockActions(world).advance);
    const pauseIfHidden = (): unknown => document.hidden && pause(world);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [isPaused, world]);
}
