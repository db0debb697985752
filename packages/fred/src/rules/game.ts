import type { Setup } from './setup.ts';

/** A pad's number, or: begin a player's run, use a cheat, hear the sequence again after an interruption. */
export type Move = number | 'go' | 'cheat' | 'again';

/** What the last move came to. */
type Event =
  | 'dealt'
  | 'began'
  | 'stepped'
  | 'repeated'
  | 'added'
  | 'cheated'
  | 'resumed'
  | 'slipped'
  | 'lost'
  | 'completed';

/** One player's standing. */
export interface Run {
  /** The length being asked for. */
  length: number;
  /** The longest sequence repeated without a slip. */
  score: number;
  lives: number;
  cheats: number;
}

export interface Turn {
  /** `ready` comes before each player's run. */
  stage: 'ready' | 'playing' | 'over';
  seat: number;
  /** How many pads of the sequence have been repeated so far. */
  answered: number;
  /** The sequence that two duellists have made up. */
  built: number[];
  event: Event;
  /** After a slip, the pad that should have been pressed. */
  missed: number | null;
}

export interface Game {
  setup: Setup;
  turn: Turn;
  runs: Run[];
  /** The pad in each place, in reading order. */
  layout: number[];
}

export function sequenceOf({ setup, turn, runs }: Game): number[] {
  return setup.mode === 'duel' ? turn.built : setup.seats[turn.seat].tune.slice(0, runs[turn.seat].length);
}

export const facesFred = (setup: Setup, turn: Turn): boolean =>
  turn.stage === 'playing' && setup.mode !== 'duel';

export function amend(game: Game, turn: Partial<Turn>, run: Partial<Run> = {}): Game {
  return {
    ...game,
    turn: { ...game.turn, missed: null, ...turn },
    runs: game.runs.with(game.turn.seat, { ...game.runs[game.turn.seat], ...run }),
  };
}
