import { fred } from '@parlour/fred/text';
import { gemology } from '@parlour/gemology/text';
import { island } from '@parlour/island/text';
import type { TextGame } from '@parlour/play/words';
import { queener } from '@parlour/queener/text';
import { weathervane } from '@parlour/weathervane/text';

/** The one list that the server and the command work from. */
export const games: TextGame[] = [weathervane, queener, gemology, fred, island];

/** For an id that has passed a request's schema. */
export const gameOf = (id: string): TextGame => games.find((game) => game.id === id) as TextGame;
