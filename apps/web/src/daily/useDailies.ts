import type { Day } from '@parlour/play';
import { dailyId, dailyQuery, resultsWith, whenLoaded, type Progress } from '@parlour/play/storage';
import { useStore, type GameEntry } from '@parlour/ui';
import { useEffect, useReducer } from 'react';
import { dailyGames } from '../catalogue.ts';

/** A run of dailies with a streak of its own: a game's, or its second with stars. */
export interface Series {
  game: GameEntry;
  stars?: number;
}

export const allSeries: Series[] = [
  ...dailyGames.map((game) => ({ game })),
  ...dailyGames.flatMap((game) => (game.dailyStars ? { game, stars: game.dailyStars } : [])),
];

export const dailyPath = ({ game, stars }: Series, day: Day): string =>
  `/${game.id}?${new URLSearchParams(dailyQuery(day, stars))}`;

/** The results of a game's dailies in that day's year, which is fetched if it is long past. */
export function useDailies(game: string, day: Day): Progress {
  const volume = resultsWith(game, dailyId(day));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => void whenLoaded([volume.spec.key], () => {})?.then(redraw), [volume]);
  return useStore(volume);
}
