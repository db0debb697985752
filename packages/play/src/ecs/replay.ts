import { createActions, type World } from 'koota';
import { replay, type Outcome, type Rules } from '../rules.ts';
import { addMove, currentRound, dropLastMove, standingMoves, type Round } from '../timeline.ts';
import { historyActions, historyParts, type GameHistory, type HistoryActions } from './history.ts';
import { put } from './traits.ts';
import type { Play } from '../game.ts';

/** Joins a turn-based game's rules to its traits. */
interface ReplayBinding<Setup, State, Move, Ledger, Reason> {
  play: Play<Setup, State, Move, Ledger> & Rules<Setup, State, Move, Reason>;
  /** Makes the entities and traits for another board. `show` follows at once. */
  build(world: World, setup: Setup): void;
  /** Writes a state into the traits. */
  show(world: World, state: State, round: Round<Setup, Move, Ledger>): void;
  /** Gathers the traits into the state that the rules take. */
  read(world: World, round: Round<Setup, Move, Ledger>): State;
}

type ReplayActions<Setup, State, Move, Ledger, Reason> = Omit<
  HistoryActions<Setup, Move, Ledger>,
  'state'
> & {
  state(): State;
  play(move: Move): Outcome<State, Reason>;
  /** Takes back the last move and leaves nothing to redo: the first click of a double click. */
  retract(): void;
};

/** The history of a turn-based game, which finds any earlier state by replaying the moves. */
export function replayHistory<Setup, State, Move, Ledger, Reason>(
  binding: ReplayBinding<Setup, State, Move, Ledger, Reason>,
): GameHistory<Setup, Move, Ledger, ReplayActions<Setup, State, Move, Ledger, Reason>> {
  const { play } = binding;
  const parts = historyParts<Setup, Move, Ledger>(play);
  const stateOf = (round: Round<Setup, Move, Ledger>): State =>
    replay(play, round.setup, standingMoves(round)).state;

  const actions = createActions((world): ReplayActions<Setup, State, Move, Ledger, Reason> => {
    const state = (): State => binding.read(world, shared.round());
    const shared: HistoryActions<Setup, Move, Ledger> = historyActions(world, parts, {
      state,
      show(round, shown) {
        const isSamePlace = round.moves === shown?.moves && round.played === shown.played;
        if (JSON.stringify(round.setup) !== JSON.stringify(shown?.setup)) binding.build(world, round.setup);
        binding.show(world, isSamePlace ? state() : stateOf(round), round);
      },
    });
    return {
      ...shared,
      state,
      play(move) {
        const outcome = play.apply(state(), move);
        if (!outcome.ok) return outcome;
        const next = addMove(shared.timeline(), move);
        binding.show(world, outcome.state, currentRound(next));
        put(world, parts.Played, next);
        return outcome;
      },
      retract: () => shared.load(dropLastMove(shared.timeline())),
    };
  });

  return {
    ...parts,
    actions,
    statusOf: (round) => play.status(stateOf(round), round.ledger),
    reach: ({ played }) => played,
    isSound: (round) => replay(play, round.setup, round.moves).ok,
  };
}
