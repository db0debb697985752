/** What the rules say to a move. A refusal carries the very same state and a sentence for the player. */
export type Outcome<State> = { ok: true; state: State } | { ok: false; state: State; reason: string };

export const accept = <State>(state: State): Outcome<State> => ({ ok: true, state });

export const refuse = <State>(state: State, reason: string): Outcome<State> => ({ ok: false, state, reason });

/**
 * The contract between the kit and a turn-based game. `Setup` is a puzzle's whole description and
 * `Move` one undo step; both are plain JSON, and neither function changes its arguments.
 */
export interface Puzzle<Setup, State, Move> {
  start(setup: Setup): State;
  apply(state: State, move: Move): Outcome<State>;
}

/** Plays `moves` from the start, stopping at the first that is refused. */
export function replay<Setup, State, Move>(
  puzzle: Puzzle<Setup, State, Move>,
  setup: Setup,
  moves: readonly Move[],
): Outcome<State> {
  let outcome = accept(puzzle.start(setup));
  for (const move of moves) {
    outcome = puzzle.apply(outcome.state, move);
    if (!outcome.ok) break;
  }
  return outcome;
}
