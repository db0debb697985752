import { entry as fred } from '@parlour/fred/entry';
import { entry as gemology } from '@parlour/gemology/entry';
import { entry as island } from '@parlour/island/entry';
import { entry as queener } from '@parlour/queener/entry';
import type { GameCard, GameEntry } from '@parlour/ui';
import { loadWords } from '@parlour/ui/language';
import { entry as weathervane } from '@parlour/weathervane/entry';

/** Has a game's words come before any of its code but its card, whose words are the site's. */
function worded(game: GameEntry): GameEntry {
  const after =
    <Loaded>(load: () => Promise<Loaded>) =>
    (): Promise<Loaded> =>
      loadWords(game.id).then(load);
  return {
    ...game,
    pages: game.pages.map((page) => ({ ...page, load: after(page.load) })),
    levels: game.levels && after(game.levels),
    lessons: game.lessons && after(game.lessons),
    settings: after(game.settings),
  };
}

/** Every game, in the order that Home shows them. */
export const catalogue: GameEntry[] = [weathervane, queener, gemology, fred, island].map(worded);

/** What a form that offers several games starts on. */
export const USUAL_GAME = queener.id;

export const dailyGames = catalogue.filter((game) => game.offers.includes('daily'));

/** By game. A card that fails to load stays missing, and harms no other. */
export const cards = new Map<string, GameCard>();

/** Holds a page back until the games' cards have come too, so that it never shows blank ones. */
export async function withCards<Page>(page: Promise<Page>): Promise<Page> {
  const fetched = catalogue.map(async ({ id, card }) => cards.set(id, (await card()).card));
  const [loaded] = await Promise.all([page, Promise.allSettled(fetched)]);
  return loaded;
}

export const describerOf = ({ id }: GameEntry): GameCard['describeResult'] =>
  cards.get(id)?.describeResult ?? (({ score }) => String(score));
