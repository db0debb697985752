import { CONCLUSION, need, put, type Travel } from '@parlour/play/ecs';
import { createActions } from 'koota';
import type { Board, Cell } from '../rules/board.ts';
import { accountOf, isLift, obstacleTo, type Account, type Move, type Obstacle } from '../rules/moves.ts';
import type { ReasonedHint } from '../rules/solver/why.ts';
import { coach, history } from './history.ts';
import { traceJourneys } from './journeys.ts';
import { cellAtIndex, frameCursor, pointAt, readBoard, settle, tagCells } from './sockets.ts';
import { Cascade, IsSelected, Plan, ResetOffer, Socket, Tally, Tweezers } from './traits.ts';

type Played = { ok: true; before: Board; account: Account } | { ok: false; reason: Obstacle };

export const tableActions = createActions((world) => {
  const played = history.actions(world);

  function trace(before: Board, move: Move): Account {
    const account = accountOf(before, move);
    traceJourneys(world, before, account);
    put(world, Cascade, { move: played.round().played, waves: account.waves.length });
    return account;
  }

  /** Goes back to the real table. False if that was on show already. */
  function leaveSlides(): boolean {
    const { advice, step } = world.get(coach.Coaching) ?? {};
    if (!advice || step === CONCLUSION) return false;
    coach.show(world, advice);
    return true;
  }

  return {
    ...played,
    settle: () => settle(world),
    hasTweezers: () => need(world, Tweezers).isInHand,
    takeTweezers: (isInHand: boolean) => put(world, Tweezers, { isInHand }),
    frameCursor: () => frameCursor(world),
    leaveSlides,

    /** Offers Reset, or takes the offer back. True if it now stands. */
    toggleResetOffer(): boolean {
      if (world.has(ResetOffer)) world.remove(ResetOffer);
      else world.add(ResetOffer);
      return world.has(ResetOffer);
    },

    select(cell?: Cell): void {
      world.remove(ResetOffer);
      tagCells(world, IsSelected, cell ? [cell] : []);
    },

    selected(): Cell | undefined {
      const socket = world.queryFirst(IsSelected);
      return socket && cellAtIndex(world, need(socket, Socket).index);
    },

    /** The cursor goes with the gem that was moved. */
    move(move: Move): Played {
      const before = readBoard(world);
      // First, as a win is filed the moment that it is played.
      if (isLift(move) && !obstacleTo(before, move)) played.amend({ lifted: true });
      const outcome = played.play(move);
      if (!outcome.ok) return outcome;
      if (!isLift(move)) pointAt(world, [move[2], move[3]]);
      return { ok: true, before, account: trace(before, move) };
    },

    /** A cleared table is no place to stop, so going back into a won game also takes back its last move. */
    undo(held = false): Travel<Move> {
      const travel = played.undo(held);
      return travel.ok && need(world, Tally).status === 'cleared' ? played.undo() : travel;
    },

    redo(held = false): Travel<Move> {
      const before = readBoard(world);
      const travel = played.redo(held);
      if (travel.ok && travel.move) trace(before, travel.move);
      return travel;
    },

    restart(): boolean {
      leaveSlides();
      world.remove(ResetOffer);
      tagCells(world, IsSelected, []);
      return played.restart();
    },

    takeHint(hint: Exclude<ReasonedHint, { type: 'none' }>): void {
      put(world, Plan, { moves: hint.plan });
      if (hint.type !== 'swap') return;
      coach.show(world, hint);
      pointAt(world, [hint.swap[0], hint.swap[1]]);
    },
  };
});
