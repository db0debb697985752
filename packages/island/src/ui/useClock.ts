import { everyFrame } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useEffect } from 'react';
import { clockActions, GameClock } from '../ecs/index.ts';
import { useTime } from './useTime.ts';

/** Feeds real time to the game while it runs, and pauses it when the tab is hidden. */
export function useClock(): void {
  const isPaused = useTrait(useWorld(), GameClock)!.paused;
  const { advance } = useActions(clockActions);
  const { pause } = useTime();
  useEffect(() => {
    if (isPaused) return undefined;
    const stop = everyFrame(advance);
    const pauseIfHidden = (): unknown => document.hidden && pause();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [isPaused, advance, pause]);
}
