import { createActions, type World } from 'koota';
import { addMove, standingMoves, type Round } from '../timeline.ts';
import {
  Drift,
  historyActions,
  historyParts,
  type Accounts,
  type GameHistory,
  type HistoryActions,
  type Status,
} from './history.ts';
import { put } from './traits.ts';

/** Joins a game that runs on a clock to its history. */
interface SnapshotBinding<Setup, Snapshot, Move, Ledger, Reason> extends Accounts<Setup, Ledger> {
  /** The world before anything has happened. */
  start(setup: Setup): Snapshot;
  snapshot(world: World): Snapshot;
  restore(world: World, snapshot: Snapshot): void;
  /** Makes a move, or changes nothing and says why not. */
  apply(world: World, move: Move): Reason | undefined;
  status(world: World): Status;
  statusAt(snapshot: Snapshot): Status;
}

type SnapshotActions<Setup, Move, Ledger, Reason> = HistoryActions<Setup, Move, Ledger> & {
  /** Gives the reason if the move is refused. */
  play(move: Move): Reason | undefined;
  /** Call after each tick: the moves so far can no longer be undone. It takes no snapshot, so it is cheap. */
  timePassed(): void;
};

/** The history of a game with a clock: a snapshot of the world as time left it, and the moves since. */
export function snapshotHistory<Setup, Snapshot, Move, Ledger, Reason>(
  binding: SnapshotBinding<Setup, Snapshot, Move, Ledger, Reason>,
): GameHistory<Setup, Move, Ledger, SnapshotActions<Setup, Move, Ledger, Reason>> {
  const parts = historyParts<Setup, Move, Ledger>(binding);
  const baseOf = ({ base, setup }: Round<Setup>): Snapshot => (base as Snapshot) ?? binding.start(setup);

  const actions = createActions((world): SnapshotActions<Setup, Move, Ledger, Reason> => {
    /** The world as each standing move found it, so that undo replays nothing. */
    let before: Snapshot[] = [];
    const isAhead = (): boolean => world.get(Drift)?.isAhead ?? false;

    function perform(move: Move): Reason | undefined {
      const found = binding.snapshot(world);
      const reason = binding.apply(world, move);
      if (reason === undefined) before.push(found);
      return reason;
    }

    function settle(): void {
      if (!isAhead()) return;
      before = [];
      put(world, Drift, { isAhead: false });
      const round = { ...shared.round(), base: binding.snapshot(world), moves: [], played: 0 };
      put(world, parts.Played, { rounds: [round], current: 0 });
    }

    const shared: HistoryActions<Setup, Move, Ledger> = historyActions(world, parts, {
      settle,
      status: () => binding.status(world),
      show(round, shown) {
        const isSameRound = round.moves === shown?.moves && !isAhead();
        put(world, Drift, { isAhead: false });
        if (!isSameRound) {
          before = [];
          binding.restore(world, baseOf(round));
        }
        if (round.played < before.length) binding.restore(world, before.splice(round.played)[0]);
        for (const move of standingMoves(round).slice(before.length)) perform(move);
      },
    });

    return {
      ...shared,
      play(move) {
        const timeline = shared.timeline();
        const reason = perform(move);
        if (reason === undefined) put(world, parts.Played, addMove(timeline, move));
        return reason;
      },
      timePassed() {
        put(world, Drift, { isAhead: true });
        if (binding.status(world) !== 'playing') settle();
      },
    };
  });

  return {
    ...parts,
    actions,
    savesLate: true,
    statusOf: (round) => binding.statusAt(baseOf(round)),
    // A move that cannot be made is passed over on loading.
    isSound: () => true,
  };
}
