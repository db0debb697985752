/** What the rules say to a move. A refusal carries the very same state, and its reason as a fact. */
export type Outcome<State, Reason = string> =
  | { ok: true; state: State }
  | { ok: false; state: State; reason: Reason };

export const accept = <State>(state: State): Outcome<State, never> => ({ ok: true, state });

export const refuse = <State, Reason>(state: State, reason: Reason): Outcome<State, Reason> => ({
  ok: false,
  state,
  reason,
});

/**
 * The contract between the kit and a turn-based game. `Setup` is a puzzle's whole description and
 * `Move` one undo step; both are plain JSON, and neither function changes its arguments.
 */
export interface Puzzle<Setup, State, Move, Reason = string> {
  start(setup: Setup): State;
  apply(state: State, move: Move): Outcome<State, Reason>;
}

/** Plays `moves` from the start, stopping at the first that is refused. */
export function replay<Setup, State, Move, Reason>(
  puzzle: Puzzle<Setup, State, Move, Reason>,
  setup: Setup,
  moves: readonly Move[],
): Outcome<State, Reason> {
  let outcome: Outcome<State, Reason> = accept(puzzle.start(setup));
  for (const move of moves) {
    outcome = puzzle.apply(outcome.state, move);
    if (!outcome.ok) break;
  }
  return outcome;
}
