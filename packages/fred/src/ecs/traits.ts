import { trait } from 'koota';
import type { Occasion } from './occasion.ts';
import type { Beat, Rank, Run, Setup, Turn } from '../rules/index.ts';

export const Pad = trait(() => ({ id: 0 }));
export const IsLit = trait();
/** The pad in each place, in reading order, now and before the last shuffle. */
export const Tray = trait((): { layout: number[]; before: number[] } => ({ layout: [], before: [] }));

/** A team is one player, in the first seat. */
export const Player = trait(() => ({ seat: 0 }));
export const Standing = trait((): Run => ({ length: 0, score: 0, lives: 0, cheats: 0 }));

export const Dealt = trait((): Setup => ({ mode: 'classic', level: 'easy', lives: 1, seats: [] }));
export const CurrentTurn = trait((): Turn => ({
  stage: 'ready',
  seat: 0,
  answered: 0,
  built: [],
  event: 'dealt',
  missed: null,
}));

/** How a game came out. There are no ranks until it is over. */
export interface Close {
  ranks: Rank[];
  bestBefore: number;
}

export const Ending = trait((): Close => ({ ranks: [], bestBefore: 0 }));

/** On the world from a change of table until anything else happens, so that undo takes that back first. */
export const HasSwitched = trait();

/** What holds the pads: Fred playing the sequence, Fred showing a missed pad, a pause, or nothing. */
export type Hold = 'sequence' | 'miss' | 'pause' | null;

/** The beats still to come; the first is the one showing. */
export const Playback = trait((): { beats: Beat[]; hold: Hold } => ({ beats: [], hold: null }));
/** Apart from `Playback`, so that views do not redraw on every tick. */
export const BeatClock = trait(() => ({ elapsed: 0 }));
export const Pace = trait(() => ({ slow: false }));

/** `count` rises with every remark, so that Fred works through his lines before he repeats one. */
export const Remark = trait((): { occasion: Occasion; count: number } => ({
  occasion: 'greeting',
  count: 0,
}));
