import { need, put, type Travel } from '@parlour/play/ecs';
import { createActions } from 'koota';
import {
  accountOf,
  isLift,
  type Account,
  type Board,
  type Cell,
  type Move,
  type Swap,
} from '../rules/index.ts';
import { history, type Ledger } from './history.ts';
import { traceJourneys } from './journeys.ts';
import { cellAtIndex, pointAt, readBoard, settle, tagCells } from './sockets.ts';
import { Cascade, IsHinted, IsSelected, Plan, Socket, Tally, Tweezers } from './traits.ts';

export type Played = { ok: true; before: Board; account: Account } | { ok: false; reason: string };

export const tableActions = createActions((world) => {
  const played = history.actions(world);

  /** Marks every round on this table, or undo could reach an unmarked one from before a Reset. */
  function noteHelp(help: Partial<Ledger>): void {
    const { rounds, current } = need(world, history.Played);
    const { board } = rounds[current].setup;
    played.load({
      current,
      rounds: rounds.map((round) =>
        round.setup.board === board ? { ...round, ledger: { ...round.ledger, ...help } } : round,
      ),
    });
  }

  function trace(before: Board, move: Move): Account {
    const account = accountOf(before, move);
    traceJourneys(world, before, account);
    put(world, Cascade, { move: played.round().played, waves: account.waves.length });
    return account;
  }

  return {
    ...played,
    noteHelp,
    settle: () => settle(world),
    takeTweezers: (isInHand: boolean) => put(world, Tweezers, { isInHand }),
    select: (cell?: Cell) => tagCells(world, IsSelected, cell ? [cell] : []),

    selected(): Cell | undefined {
      const socket = world.queryFirst(IsSelected);
      return socket && cellAtIndex(world, need(socket, Socket).index);
    },

    /** The cursor goes with the gem that was moved. */
    move(move: Move): Played {
      const before = readBoard(world);
      const outcome = played.play(move);
      if (!outcome.ok) return outcome;
      if (isLift(move)) noteHelp({ lifted: true });
      else pointAt(world, [move[2], move[3]]);
      return { ok: true, before, account: trace(before, move) };
    },

    /** A cleared table is no place to stop, so going back into a won game also takes back its last move. */
    undo(held = false): Travel<Move> {
      const travel = played.undo(held);
      return travel.ok && need(world, Tally).status === 'cleared' ? played.undo() : travel;
    },

    redoMove(held: boolean): Travel<Move> {
      const before = readBoard(world);
      const travel = played.redo(held);
      if (travel.ok && travel.move) trace(before, travel.move);
      return travel;
    },

    /** Help stays on the ledger until the table has been cleared. */
    reset: () => played.restart(need(world, Tally).status === 'cleared' ? undefined : played.round().ledger),

    takeHint(plan: readonly Move[], swap?: Swap): void {
      noteHelp({ hinted: true });
      put(world, Plan, { moves: plan });
      if (!swap) return;
      const [row, column, otherRow, otherColumn] = swap;
      pointAt(world, [row, column]);
      tagCells(world, IsHinted, [
        [row, column],
        [otherRow, otherColumn],
      ]);
    },
  };
});
