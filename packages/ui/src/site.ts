import { linkQuery, type Result } from '@parlour/play';
import type { Progress, RecordSource } from '@parlour/play/storage';
import { createContext, type ComponentType } from 'react';
import { useRouter } from 'wouter';
import type { Keymap } from './keys/keymap.ts';
import type { GamePage } from './game/view.ts';

export interface PageEntry {
  path: string;
  title: string;
  description: string;
  load(): Promise<{ default: ComponentType }>;
}

/** What Home shows of a game. */
export interface GameCard {
  /** Decorative, and drawn to fill a 3:2 box. */
  Picture: ComponentType;
  /** One line of rules. */
  rule: string;
  describeProgress(progress: Progress): string;
  /** The same as its view's. */
  describeResult(result: Result): string;
  /** For Statistics, which groups results by their `size` and `difficulty`. */
  scoring?: {
    /** "8×8", "6 vanes". */
    size(size: number): string;
    /** "1:20", "3 moves". It also words the distance from par. */
    amount(score: number): string;
  };
}

interface Lesson {
  id: string;
  title: string;
  about: string;
  /** By id. */
  levels: string[];
}

/** A game's line in the catalogue. Every page loads it, so it holds only names and lazy imports. */
export interface GameEntry {
  id: string;
  title: string;
  /** The game's own page, at `/<id>`, comes first. */
  pages: PageEntry[];
  /** What its definition and view have the parts for. Lists need to know before either is loaded. */
  offers: ('daily' | 'race' | 'print' | 'pack')[];
  /** The stars of its second daily, if it has one. */
  dailyStars?: number;
  card(): Promise<{ card: GameCard }>;
  /** Their names by id, in order, for Commands, which opens each by `?level=<id>`. */
  levels?(): Promise<{ LEVEL_NAMES: Record<string, string> }>;
  /** Packs of its levels that teach something. */
  lessons?(): Promise<{ lessons: Lesson[] }>;
  /** Called once, after any page of the site has loaded. */
  onSiteOpen?(): Promise<void>;
  /** For Settings: its keys, and everything that it stores but for its progress. */
  settings(): Promise<{ keymaps: Keymap[]; records: RecordSource[] }>;
}

export const loadGame = async ({ pages }: GameEntry): Promise<GamePage> =>
  (await pages[0].load()).default as GamePage;

/** What the kit is told of the site round a page, since it imports no game. */
export const SiteContext = createContext<{
  games: readonly GameEntry[];
  pages: readonly PageEntry[];
  exportFile?(): Promise<void>;
}>({
  games: [],
  pages: [],
});

/** Makes whole addresses for pages of this site, wherever it is hosted. */
export function useLinkTo(): (path: string, params?: Record<string, string>) => string {
  const { base } = useRouter();
  return (path, params) => `${location.origin}${base}${path}${params ? `?${linkQuery(params)}` : ''}`;
}

/** True of a host name that means "this device" wherever it is opened. */
export const isLoopback = (hostname: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** Static hosts spell one page `/daily`, `/daily/`, `/daily.html` or `/daily/index.html`, and a sentence may end on it. */
export const plainPath = (path: string): string =>
  path
    .toLowerCase()
    .replace(/(?:[.,;:!)"'>…”]|%22|%3e|%e2%80%\w\w){1,4}$/, '')
    .replace(/(\/index)?\.html$|\/+$/, '') || '/';
