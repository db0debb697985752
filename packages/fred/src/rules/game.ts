import { runIndex, type Setup } from './setup.ts';

/**
 * A pad's number, or: begin a player's run, use a cheat, hear the sequence again after an interruption,
 * pass over a team's absent player.
 */
export type Move = number | 'go' | 'cheat' | 'again' | 'skip';

/** What the last move came to. */
type Event =
  | 'dealt'
  | 'began'
  | 'stepped'
  | 'repeated'
  | 'added'
  | 'cheated'
  | 'resumed'
  | 'skipped'
  | 'slipped'
  | 'lost'
  | 'completed';

/** One player's standing, or a whole team's. */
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
  /** Whose press is next. */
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

export const runOf = ({ setup, turn, runs }: Game): Run => runs[runIndex(setup.mode, turn.seat)];

export const tuneOf = ({ setup, turn }: Game): number[] => setup.seats[runIndex(setup.mode, turn.seat)].tune;

export function sequenceOf(game: Game): number[] {
  return game.setup.mode === 'duel' ? game.turn.built : tuneOf(game).slice(0, runOf(game).length);
}

export const facesFred = (setup: Setup, turn: Turn): boolean =>
  turn.stage === 'playing' && setup.mode !== 'duel';

export function amend(game: Game, turn: Partial<Turn>, run: Partial<Run> = {}): Game {
  return {
    ...game,
    turn: { ...game.turn, missed: null, ...turn },
    runs: game.runs.with(runIndex(game.setup.mode, game.turn.seat), { ...runOf(game), ...run }),
  };
}

export interface Rank {
  /** From 1; equal players share a place. */
  place: number;
  seat: number;
  name: string;
  score: number;
}

/** A party is ranked by length, and a duel by who is left standing. A team shares first place. */
export function rankingOf({ setup, runs: kept }: Game): Rank[] {
  const runs = setup.seats.map((_, seat) => kept[runIndex(setup.mode, seat)]);
  const merits = runs.map((run) => (setup.mode === 'duel' ? run.lives : run.score));
  return runs
    .map(({ score }, seat) => ({
      place: 1 + merits.filter((merit) => merit > merits[seat]).length,
      seat,
      name: setup.seats[seat].name,
      score,
    }))
    .sort((a, b) => a.place - b.place);
}
