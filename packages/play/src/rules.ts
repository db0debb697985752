/** What the rules say to a move. A refusal carries the very same state, and its reason as a fact. */
export type Outcome<State, Reason> = { ok: true; state: State } | { ok: false; state: State; reason: Reason };

export const accept = <State>(state: State): Outcome<State, never> => ({ ok: true, state });

export const refuse = <State, Reason>(state: State, reason: Reason): Outcome<State, Reason> => ({
  ok: false,
  state,
  reason,
});

/** A turn-based game's rules. A `Move` is one undo step, as plain JSON. Neither function changes its arguments. */
export interface Rules<Setup, State, Move, Reason> {
  start(setup: Setup): State;
  apply(state: State, move: Move): Outcome<State, Reason>;
}

/** Plays `moves` from the start, stopping at the first that is refused. */
export function replay<Setup, State, Move, Reason>(
  rules: Rules<Setup, State, Move, Reason>,
  setup: Setup,
  moves: readonly Move[],
): Outcome<State, Reason> {
  let outcome: Outcome<State, Reason> = accept(rules.start(setup));
  for (const move of moves) {
    outcome = rules.apply(outcome.state, move);
    if (!outcome.ok) break;
  }
  return outcome;
}
