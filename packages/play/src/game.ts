// The one definition of a game: data and pure functions, with no page and no sentence. A game's `game.ts` exports
// each part by name. The page imports the quick ones (`puzzle`, `options`, `play`) and asks its worker for the rest.
import type { Options, Request } from './options.ts';
import type { Round } from './timeline.ts';

/** A puzzle as a link has it. */
export type Fields = { board: string } & Record<string, string>;

/** A puzzle as a request has it: its board text, and a number for each of the game's `terms`. */
export type Terms = { board: string } & Record<string, string | number>;

/** `Setup` is a puzzle's whole description, as plain JSON. */
export interface Puzzle<Setup> {
  /** The fields that tell one link from another. A link without the first opens nothing. */
  fields: readonly string[];
  /** The numbers without which a board is not yet a puzzle, such as an allowance of moves. */
  terms?: readonly string[];
  write(setup: Setup): Fields;
  /** What a newcomer sees. */
  first: Setup;
  levels?(): Promise<readonly Setup[]>;
  /** Levels that others have replaced. Their links still open, and those who won them still see them listed. */
  retired?: readonly Setup[];
}

/** Both may search, and throw an `InputError` for what they cannot make. */
export interface Make<Setup> {
  /** Reads a puzzle from a link's query, whose `board` may be in any form that people paste. */
  read(query: string): Setup;
  /** The request has passed `checkOptions`. */
  generate?(request: Request): Setup;
}

/** `won` is any end that leaves nothing to come back to. A lost puzzle is still to be won. */
export type Status = 'playing' | 'won' | 'lost';

export interface Result {
  /** Moves, seconds or the like. Lower is better unless `higherWins`. */
  score: number;
  higherWins?: boolean;
  /** The score is time by the wall clock, which knowing the answer would better. */
  isTime?: boolean;
  /** Won with a hint. Any unassisted result is better. */
  assisted: boolean;
  /** It cannot be bettered, or it earned the top medal. */
  perfect?: boolean;
  /** What kind of puzzle it was, for statistics. */
  size?: number;
  /** Left out, one. */
  stars?: number;
  difficulty?: string;
  par?: number;
  /** Whatever else the game's words tell of it. */
  facts?: Record<string, number | string>;
}

/** A win, as a server can check it. */
export interface Proof {
  /** In the form that `parlour solve` prints. */
  solution: unknown[];
  score: number;
  assisted: boolean;
}

/** A turn-based game adds its `Rules`. A `Ledger` is what undo never gives back: help, hearts, time. */
export interface Play<Setup, State, Move, Ledger> {
  freshLedger(setup: Setup): Ledger;
  /** `ledger`, made no better off than another go's at the same puzzle. Left out, a flag set in either stays set. */
  carry?(ledger: Ledger, other: Ledger): Ledger;
  /** What of a ledger outlasts a restart of a puzzle that is not yet won. Left out, all of it. */
  pastRestart?(ledger: Ledger): Ledger;
  /** What is entered for someone who has seen the answer elsewhere, and whether a ledger shows any help. */
  aid?: { cost: Partial<Ledger>; isTaken(ledger: Ledger): boolean };
  status(state: State, ledger: Ledger): Status;
  /** What there is to record as the game stands: for most games, nothing until it is won. */
  result(state: State, round: Round<Setup, Move, Ledger>): Result | undefined;
  /** For a race's bars. */
  progress?(state: State): [done: number, total: number];
  /** For a round that is won, counted on `board` or else its own. Nothing, if that win cannot count. */
  prove?(round: Round<Setup, Move, Ledger>, board?: string): Proof | undefined;
}

/** An `Answer` is what `parlour solve --json` prints. An unsolvable board has one too. */
export interface Help<Setup, Answer extends { board: string }, Question = never, Advice = unknown> {
  solve(text: string): Answer;
  /** The same for a puzzle that has just been generated, which need not be solved again. */
  answer(setup: Setup): Answer;
  /** The next step, with its evidence. */
  next?(question: Question): Advice;
}

/** Both throw an `InputError`. A server runs them on strangers' input, so they search no more than a glance. */
export interface Check {
  /** The puzzle in its standard text, unless it is plain that nobody could win it. */
  puzzle(terms: Terms): Terms;
  /**
   * Replays a solution in the form that `parlour solve` prints, and gives the least score that it allows.
   * One that is not of that form is a `malformed-solution` or a `long-solution`.
   */
  solution(terms: Terms, claimed: unknown): number;
  /** Replaying a solution is a search in itself, so a server does it on another thread. */
  isSlow?: boolean;
}

/** A game that leaves a part out is not offered where that part is needed. */
export interface Game<Setup = unknown, Answer extends { board: string } = { board: string }> {
  id: string;
  puzzle: Puzzle<Setup>;
  options?: Options<Setup>;
  make: Make<Setup>;
  play: Play<Setup, unknown, unknown, unknown>;
  help?: Help<Setup, Answer>;
  check?: Check;
}

export const canRace = ({ play, check }: Game): boolean => Boolean(play.prove && check);

export const queryOf = (fields: Record<string, string | number>): string =>
  String(new URLSearchParams(fields as Record<string, string>));

export const boardIn = (query: string): string => new URLSearchParams(query).get('board') ?? '';

export function termsOf<Setup>({ write, terms = [] }: Puzzle<Setup>, setup: Setup): Terms {
  const fields = write(setup);
  return { board: fields.board, ...Object.fromEntries(terms.map((name) => [name, Number(fields[name])])) };
}
