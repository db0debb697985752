import { createActions, trait, type Trait, type World } from 'koota';
import { replay, type Outcome, type Puzzle } from '../puzzle.ts';
import {
  addMove,
  addRound,
  amendLedger,
  currentRound,
  dropLastMove,
  standingMoves,
  step,
  type Round,
  type Timeline,
} from '../timeline.ts';
import { need, put } from './traits.ts';

/** Joins a game's rules to its traits. */
export interface Binding<Setup, State, Move, Ledger> {
  puzzle: Puzzle<Setup, State, Move>;
  freshLedger(setup: Setup): Ledger;
  /** Makes the entities and traits for another board. `show` follows at once. */
  build(world: World, setup: Setup): void;
  /** Writes a state into the traits. */
  show(world: World, state: State, round: Round<Setup, Move, Ledger>): void;
  /** Gathers the traits into the state that the rules take. */
  read(world: World): State;
}

/** What an undo or redo did. `move` is null when it crossed to another round. */
export type Travel<Move> = { ok: true; move: Move | null } | { ok: false; reason: string };

type HistoryActions<Setup, State, Move, Ledger> = {
  load(timeline: Timeline<Setup, Move, Ledger>): void;
  round(): Round<Setup, Move, Ledger>;
  state(): State;
  begin(setup: Setup, ledger?: Ledger): void;
  restart(ledger?: Ledger): void;
  play(move: Move): Outcome<State>;
  /** Takes back the last move and leaves nothing to redo: the first click of a double click. */
  retract(): void;
  amend(change: Partial<Ledger>): void;
  /** A held key stops at the start of the current round. */
  undo(held?: boolean): Travel<Move>;
  redo(held?: boolean): Travel<Move>;
};

export interface GameHistory<Setup, State, Move, Ledger> {
  /** A world trait: what was played, never the board itself. */
  Played: Trait<() => Timeline<Setup, Move, Ledger>>;
  freshLedger(setup: Setup): Ledger;
  actions(world: World): HistoryActions<Setup, State, Move, Ledger>;
}

/** Undo, redo, restart and new game for any turn-based game, by replaying its moves. */
export function createHistory<Setup, State, Move, Ledger>(
  binding: Binding<Setup, State, Move, Ledger>,
): GameHistory<Setup, State, Move, Ledger> {
  type Line = Timeline<Setup, Move, Ledger>;
  const { puzzle, freshLedger } = binding;
  const Played = trait((): Line => ({ rounds: [], current: 0 }));

  const actions = createActions((world): HistoryActions<Setup, State, Move, Ledger> => {
    const timeline = (): Line => need(world, Played);
    const round = (): Round<Setup, Move, Ledger> => currentRound(timeline());

    function show(next: Line, state: State): void {
      binding.show(world, state, currentRound(next));
      put(world, Played, next);
    }

    function load(next: Line): void {
      const nextRound = currentRound(next);
      const isSameBoard =
        world.has(Played) && JSON.stringify(round().setup) === JSON.stringify(nextRound.setup);
      if (!isSameBoard) binding.build(world, nextRound.setup);
      show(next, replay(puzzle, nextRound.setup, standingMoves(nextRound)).state);
    }

    function begin(setup: Setup, ledger = freshLedger(setup)): void {
      load(addRound(world.has(Played) ? timeline() : null, setup, ledger));
    }

    function travel(by: -1 | 1, held: boolean): Travel<Move> {
      const { moves, played } = round();
      const next = step(timeline(), by);
      if (!next) return { ok: false, reason: `Nothing to ${by < 0 ? 'undo' : 'redo'}.` };
      const crosses = next.current !== timeline().current;
      if (crosses && held)
        return { ok: false, reason: `This is the ${by < 0 ? 'start' : 'end'} of the game.` };
      load(next);
      return { ok: true, move: crosses ? null : moves[by < 0 ? played - 1 : played] };
    }

    return {
      load,
      round,
      begin,
      state: () => binding.read(world),
      restart(ledger = freshLedger(round().setup)) {
        const isFresh = round().played === 0 && JSON.stringify(round().ledger) === JSON.stringify(ledger);
        if (!isFresh) begin(round().setup, ledger);
      },
      play(move) {
        const outcome = puzzle.apply(binding.read(world), move);
        if (outcome.ok) show(addMove(timeline(), move), outcome.state);
        return outcome;
      },
      retract: () => load(dropLastMove(timeline())),
      amend: (change) => show(amendLedger(timeline(), change), binding.read(world)),
      undo: (held = false) => travel(-1, held),
      redo: (held = false) => travel(1, held),
    };
  });

  return { Played, freshLedger, actions };
}
