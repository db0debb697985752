import type { Day } from '@parlour/play';
import { dailyId, resultsWith, whenLoaded, type Progress } from '@parlour/play/storage';
import { useStore } from '@parlour/ui';
import { useEffect, useReducer } from 'react';

/** The results of a game's dailies in that day's year, which is fetched if it is long past. */
export function useDailies(game: string, day: Day): Progress {
  const volume = resultsWith(game, dailyId(day));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => void whenLoaded([volume.spec.key], () => {})?.then(redraw), [volume]);
  return useStore(volume);
}
