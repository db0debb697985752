import type { GameCard } from '@parlour/ui';
import { catalogue } from './catalogue.ts';

/** By game. A card that fails to load stays missing, and harms no other. */
export const cards = new Map<string, GameCard>();

/** Holds a page back until the games' cards have come too, so that it never shows blank ones. */
export async function withCards<Page>(page: Promise<Page>): Promise<Page> {
  const fetched = catalogue.map(async ({ id, card }) => cards.set(id, (await card()).card));
  const [loaded] = await Promise.all([page, Promise.allSettled(fetched)]);
  return loaded;
}
