import type { Random } from '@parlour/play';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
/** Those in which each player has a run of their own. */
export const MODES = ['classic', 'insane', 'party', 'duel'] as const;
export const ALL_MODES = [...MODES, 'team'] as const;
export const MAX_LENGTH = 100;
export const MAX_PLAYERS = 4;
export const MAX_NAME_LENGTH = 16;

export type Level = (typeof LEVELS)[number];
export type Mode = (typeof ALL_MODES)[number];

/** Each has a best length of its own. */
export interface Table {
  mode: Mode;
  level: Level;
}

/** What a player chooses before a game. */
interface Choices extends Table {
  lives: 1 | 3;
  /** Two to four; a duel takes the first two, and a solo game none. */
  names: string[];
}

interface Seat {
  name: string;
  /** Every pad that Fred will ask of this player, in order. Empty in a duel; a team's is in its first seat. */
  tune: number[];
}

/** A game's whole description. */
export interface Setup extends Table {
  lives: 1 | 3;
  seats: Seat[];
  /** Only in a challenge: the length that the friend reached. */
  toBeat?: number;
}

export const sideOf = (level: Level): number => LEVELS.indexOf(level) + 2;

export const padCount = (level: Level): number => sideOf(level) ** 2;

export const isSolo = (mode: Mode): boolean => mode === 'classic' || mode === 'insane';

/** The players are ranked against each other. */
export const isContest = (mode: Mode): boolean => mode === 'party' || mode === 'duel';

/** Whose tune and standing a seat plays with: a team shares the first's. */
export const runIndex = (mode: Mode, seat: number): number => (mode === 'team' ? 0 : seat);

const hasTune = (mode: Mode, seat: number): boolean => mode !== 'duel' && runIndex(mode, seat) === seat;

/** Each player at a party gets a different tune, so that going last is no advantage. */
export function deal({ mode, level, lives, names }: Choices, random: Random): Setup {
  if (mode === 'duel') {
    return { mode, level, lives: 1, seats: names.slice(0, 2).map((name) => ({ name, tune: [] })) };
  }
  const seats = (isSolo(mode) ? [''] : names).map((name, seat) => ({
    name,
    tune: Array.from({ length: hasTune(mode, seat) ? MAX_LENGTH : 0 }, () => random.below(padCount(level))),
  }));
  return { mode, level, lives, seats };
}

export function isPlayable({ mode, level, seats }: Setup): boolean {
  const [fewest, most] = isSolo(mode) ? [1, 1] : [2, mode === 'duel' ? 2 : MAX_PLAYERS];
  const fits = ({ tune }: Seat, seat: number): boolean =>
    tune.length > 0 === hasTune(mode, seat) &&
    tune.length <= MAX_LENGTH &&
    tune.every((pad) => Number.isInteger(pad) && pad >= 0 && pad < padCount(level));
  return seats.length >= fewest && seats.length <= most && seats.every(fits);
}
