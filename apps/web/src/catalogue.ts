import { entry as fred } from '@parlour/fred/entry';
import { entry as island } from '@parlour/island/entry';
import { entry as gemology } from '@parlour/gemology/entry';
import { entry as queener } from '@parlour/queener/entry';
import type { GameEntry } from '@parlour/ui';
import { entry as weathervane } from '@parlour/weathervane/entry';

/** Every game, in the order that Home shows them. */
export const catalogue: GameEntry[] = [weathervane, queener, gemology, fred, island];

export const dailyGames = catalogue.filter((game) => game.hasDaily);
