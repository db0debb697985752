import type { Progress, RecordSource } from '@parlour/play/storage';
import type { ComponentType } from 'react';
import type { Keymap } from './keys/keymap.ts';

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
  /** For Statistics, which groups results by their `size` and `difficulty`. */
  scoring?: {
    /** "8×8", "6 vanes". */
    size(size: number): string;
    /** "1:20", "3 moves". It also words the distance from par. */
    amount(score: number): string;
  };
}

/** A game's line in the catalogue. Every page loads it, so it holds only names and lazy imports. */
export interface GameEntry {
  id: string;
  title: string;
  /** The game's own page, at `/<id>`, comes first. */
  pages: PageEntry[];
  hasDaily?: boolean;
  card(): Promise<{ card: GameCard }>;
  /** For Commands, which opens each by `?level=<id>`. */
  levels?(): Promise<readonly { id: string; name: string }[]>;
  /** Called once, after any page of the site has loaded. */
  onSiteOpen?(): Promise<void>;
  /** A `Paper`, for a game whose puzzles can be printed. */
  paper?(): Promise<{ paper: object }>;
  keys(): Promise<{ keymaps: Keymap[] }>;
  /** Everything that the game stores, but for its progress. */
  records(): Promise<{ records: RecordSource[] }>;
}
