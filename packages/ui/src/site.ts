import { createContext } from 'react';
import type { GameEntry, PageEntry } from './entry.ts';

/** What the kit is told of the site round a page, since it imports no game. */
export const SiteContext = createContext<{ games: readonly GameEntry[]; pages: readonly PageEntry[] }>({
  games: [],
  pages: [],
});
