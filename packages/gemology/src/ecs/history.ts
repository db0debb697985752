import { need, put, replayHistory } from '@parlour/play/ecs';
import { gemsOf } from '../rules/board.ts';
import type { Move, Obstacle, Swap } from '../rules/moves.ts';
import {
  applyMove,
  scarceKinds,
  statusOf,
  type Difficulty,
  type Setup,
  type State,
} from '../rules/puzzle.ts';
import { seatTable } from '../rules/seating.ts';
import { gemology } from '../text.ts';
import { frameGems } from './frame.ts';
import { pointAt, readBoard, showBoard, tagCells } from './sockets.ts';
import { IsFlagged, Plan, Tally, Tweezers } from './traits.ts';

/** A table as it was given: `solution` counts on `board`, which may be smaller than 8×8. */
export interface Table extends Setup {
  /** A generated table has none, and a link may have none. */
  name?: string;
  /** Only the named tables have one. */
  id?: string;
  teaches?: string;
  difficulty?: Difficulty;
  seed?: string;
  solution?: readonly Swap[];
  /** Its id in the hall. */
  design?: string;
}

/** The help taken, which undo never gives back. */
export interface Ledger {
  hinted: boolean;
  lifted: boolean;
}

/** Moves count on the table as it is seen: the seated board. */
const start = (table: Table): State => gemology.start(seatTable(table));

export const history = replayHistory<Table, State, Move, Ledger, Obstacle>({
  puzzle: { start, apply: applyMove },
  // Spent swaps lose nothing: undo is free, and a hint says how far.
  status: (state) => (statusOf(state) === 'cleared' ? 'won' : 'playing'),
  freshLedger: () => ({ hinted: false, lifted: false }),

  build(world, table) {
    const { board } = start(table);
    const corner = gemsOf(board).find(({ cell }) => cell[0] === board.length - 1);
    showBoard(world, board);
    put(world, Plan, {});
    if (corner) pointAt(world, corner.cell);
    frameGems(world, board);
  },

  show(world, state) {
    const scarce = scarceKinds(state.board).flatMap(({ cells }) => cells);
    showBoard(world, state.board);
    tagCells(world, IsFlagged, scarce);
    put(world, Tweezers, { isInHand: false });
    put(world, Tally, { used: state.used, allowance: state.allowance, status: statusOf(state) });
  },

  read(world) {
    const { used, allowance } = need(world, Tally);
    return { board: readBoard(world), used, allowance };
  },
});
