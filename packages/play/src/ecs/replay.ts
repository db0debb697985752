import { createActions, type World } from 'koota';
import { replay, type Outcome, type Puzzle } from '../puzzle.ts';
import { addMove, currentRound, dropLastMove, standingMoves, type Round } from '../timeline.ts';
import {
  historyActions,
  historyParts,
  type Accounts,
  type GameHistory,
  type HistoryActions,
  type Status,
} from './history.ts';
import { put } from './traits.ts';

/** Joins a turn-based game's rules to its traits. */
interface ReplayBinding<Setup, State, Move, Ledger, Reason> extends Accounts<Setup, Ledger> {
  puzzle: Puzzle<Setup, State, Move, Reason>;
  status(state: State, ledger: Ledger): Status;
  /** Makes the entities and traits for another board. `show` follows at once. */
  build(world: World, setup: Setup): void;
  /** Writes a state into the traits. */
  show(world: World, state: State, round: Round<Setup, Move, Ledger>): void;
  /** Gathers the traits into the state that the rules take. */
  read(world: World, round: Round<Setup, Move, Ledger>): State;
}

type ReplayActions<Setup, State, Move, Ledger, Reason> = HistoryActions<Setup, Move, Ledger> & {
  state(): State;
  play(move: Move): Outcome<State, Reason>;
  /** Takes back the last move and leaves nothing to redo: the first click of a double click. */
  retract(): void;
};

/** The history of a turn-based game, which finds any earlier state by replaying the moves. */
export function replayHistory<Setup, State, Move, Ledger, Reason = string>(
  binding: ReplayBinding<Setup, State, Move, Ledger, Reason>,
): GameHistory<Setup, Move, Ledger, ReplayActions<Setup, State, Move, Ledger, Reason>> {
  const { puzzle } = binding;
  const parts = historyParts<Setup, Move, Ledger>(binding);
  const stateOf = (round: Round<Setup, Move, Ledger>): State =>
    replay(puzzle, round.setup, standingMoves(round)).state;

  const actions = createActions((world): ReplayActions<Setup, State, Move, Ledger, Reason> => {
    const state = (): State => binding.read(world, shared.round());
    const shared: HistoryActions<Setup, Move, Ledger> = historyActions(world, parts, {
      status: () => binding.status(state(), shared.round().ledger),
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
        const outcome = puzzle.apply(state(), move);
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
    statusOf: (round) => binding.status(stateOf(round), round.ledger),
    isSound: (round) => replay(puzzle, round.setup, round.moves).ok,
  };
}
