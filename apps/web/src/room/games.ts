import type { Racing } from '@parlour/ui';
import type { RaceGame } from './types.ts';

/** The games that rooms play. Each one's code is fetched only when it is needed. */
export const GAMES: Record<RaceGame, { title: string; load(): Promise<{ racing: object }> }> = {
  weathervane: { title: 'Weathervane', load: () => import('@parlour/weathervane/race') },
  queener: { title: 'Queener', load: () => import('@parlour/queener/race') },
  gemology: { title: 'Gemology', load: () => import('@parlour/gemology/race') },
};

export const GAME_IDS = Object.keys(GAMES) as RaceGame[];

/** Rooms only hand a game's setups and rounds back to it, so their types are not needed here. */
export const loadRacing = async (game: RaceGame): Promise<Racing> =>
  (await GAMES[game].load()).racing as Racing;
