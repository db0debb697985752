import { createActions, type World } from 'koota';
import { addMove, changeRound, currentRound, isSame, standingMoves, type Round } from '../timeline.ts';
import { Drift, historyActions, historyParts, type GameHistory, type HistoryActions } from './history.ts';
import { put } from './traits.ts';
import type { Play } from '../game.ts';

/** One undo step in a game with a clock: a move, if there was one, and the ticks that ran after it. */
interface Step<Move> {
  move?: Move;
  ran: number;
  /** How the game ended, if it did on the last of them. */
  end?: 'won' | 'lost';
}

/** Joins a game that runs on a clock to its history. The same moves at the same ticks must give the same game. */
interface SnapshotBinding<Setup, Snapshot, Move, Ledger, Reason> {
  play: Play<Setup, unknown, Step<Move>, Ledger>;
  /** The world before anything has happened. */
  start(setup: Setup): Snapshot;
  snapshot(world: World): Snapshot;
  restore(world: World, snapshot: Snapshot): void;
  /** Makes a move, or changes nothing and says why not. */
  apply(world: World, move: Move): Reason | undefined;
  tick(world: World): void;
  /** What `play` takes as the state. It is read on every tick, so it is small. A snapshot must serve as one too. */
  read(world: World): unknown;
  /** A round that runs for more ticks starts anew from a snapshot, so that no save is slow to open. */
  horizon: number;
}

type SnapshotActions<Setup, Move, Ledger, Reason> = HistoryActions<Setup, Step<Move>, Ledger> & {
  /** Gives the reason if the move is refused. */
  play(move: Move): Reason | undefined;
  /** Runs the clock for a tick, which leaves nothing to redo. False if the game is over. */
  tick(): boolean;
  /** Goes to the moment when the round had run this many ticks. What came after can be redone. */
  seek(ticks: number): void;
};

const lengthOf = (steps: Step<unknown>[]): number => steps.reduce((sum, { ran }) => sum + ran, 0);

/** The same steps with a break at a tick, and how many come before it. Moves made on that tick do. */
function splitAt<Move>(steps: Step<Move>[], ticks: number): { moves: Step<Move>[]; played: number } {
  const whole: Step<Move>[] = [];
  for (const step of steps) {
    const last = step.move === undefined ? whole.pop() : undefined;
    whole.push(last ? { ...last, ...step, ran: last.ran + step.ran } : step);
  }
  let start = 0;
  for (const [at, { move, ran, end }] of whole.entries()) {
    const part = ticks - start;
    start += ran;
    if (part >= ran) continue;
    if (part === 0 && move === undefined) return { moves: whole, played: at };
    return { moves: whole.toSpliced(at, 1, { move, ran: part }, { ran: ran - part, end }), played: at + 1 };
  }
  return { moves: whole, played: whole.length };
}

/** The history of a game with a clock. It stores timed moves, and keeps a snapshot before each to go back to. */
export function snapshotHistory<Setup, Snapshot, Move, Ledger, Reason>(
  binding: SnapshotBinding<Setup, Snapshot, Move, Ledger, Reason>,
): GameHistory<Setup, Step<Move>, Ledger, SnapshotActions<Setup, Move, Ledger, Reason>> {
  const parts = historyParts<Setup, Step<Move>, Ledger>(binding.play);
  const baseOf = ({ base, setup }: Round<Setup>): Snapshot => (base as Snapshot) ?? binding.start(setup);

  const actions = createActions((world): SnapshotActions<Setup, Move, Ledger, Reason> => {
    /** The steps that the world has been through, each with the world as it found it. */
    let taken: { move?: Move; ran: number; found: Snapshot }[] = [];

    function settle(): void {
      if (!world.get(Drift)?.isAhead) return;
      put(world, Drift, { isAhead: false });
      const status = shared.status();
      const { rounds, current } = world.get(parts.Played)!;
      const isTooLong = lengthOf(taken) > binding.horizon;
      if (isTooLong) taken = [];
      const moves = taken.map(({ move, ran }): Step<Move> => ({ move, ran }));
      if (status !== 'playing' && !isTooLong) moves[moves.length - 1].end = status;
      const change = { moves, played: moves.length, ...(isTooLong && { base: binding.snapshot(world) }) };
      put(world, parts.Played, changeRound({ rounds: rounds.slice(0, current + 1), current }, change));
    }

    function show(round: Round<Setup, Step<Move>, Ledger>, shown?: typeof round): void {
      const steps = standingMoves(round);
      const isPlaying = (): boolean => binding.play.status(binding.read(world), round.ledger) === 'playing';
      put(world, Drift, { isAhead: false });
      if (!isSame(round.setup, shown?.setup) || !isSame(round.base, shown?.base)) {
        taken = [];
        binding.restore(world, baseOf(round));
      }

      const parting = taken.findIndex(({ move, ran }, at) => {
        if (at >= steps.length || !isSame(move, steps[at].move)) return true;
        return at === taken.length - 1 ? ran > steps[at].ran : ran !== steps[at].ran;
      });
      if (parting >= 0) binding.restore(world, taken.splice(parting)[0].found);
      for (const [at, { move, ran }] of steps.entries()) {
        if (at === taken.length) {
          taken.push({ move, ran: 0, found: binding.snapshot(world) });
          if (move !== undefined) binding.apply(world, move);
        }
        for (let left = ran - taken[at].ran; left > 0 && isPlaying(); left--) binding.tick(world);
        taken[at].ran = ran;
      }
    }

    const shared: HistoryActions<Setup, Step<Move>, Ledger> = historyActions(world, parts, {
      settle,
      show,
      state: () => binding.read(world),
    });

    return {
      ...shared,
      play(move) {
        const timeline = shared.timeline();
        const found = binding.snapshot(world);
        const reason = binding.apply(world, move);
        if (reason !== undefined) return reason;
        taken.push({ move, ran: 0, found });
        put(world, parts.Played, addMove(timeline, { move, ran: 0 }));
        return undefined;
      },
      tick() {
        if (shared.status() !== 'playing') return false;
        if (taken.length === 0) taken.push({ ran: 0, found: binding.snapshot(world) });
        taken[taken.length - 1].ran++;
        put(world, Drift, { isAhead: true });
        binding.tick(world);
        if (shared.status() !== 'playing') settle();
        return true;
      },
      seek(ticks) {
        const timeline = shared.timeline();
        shared.load(changeRound(timeline, splitAt(currentRound(timeline).moves, Math.max(0, ticks))));
      },
    };
  });

  return {
    ...parts,
    actions,
    savesLate: true,
    reach: (round) =>
      (round.base === undefined ? 0 : binding.horizon) + lengthOf(standingMoves(round)) + round.played,
    statusOf: (round) => standingMoves(round).at(-1)?.end ?? binding.play.status(baseOf(round), round.ledger),
    // A move that cannot be made is passed over on loading.
    isSound: ({ moves }) => lengthOf(moves) <= binding.horizon,
  };
}
