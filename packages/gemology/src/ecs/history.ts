import type { Puzzle } from '@parlour/play';
import { createHistory, need, put } from '@parlour/play/ecs';
import {
  gemology,
  gemsOf,
  scarceKinds,
  seatTable,
  statusOf,
  type Difficulty,
  type Move,
  type Setup,
  type State,
  type Swap,
} from '../rules/index.ts';
import { pointAt, readBoard, showBoard, tagCells } from './sockets.ts';
import { IsFlagged, Plan, Tally, Tweezers } from './traits.ts';

/** A table as it was given: `solution` counts on `board`, which may be smaller than 8×8. */
export interface Table extends Setup {
  name: string;
  /** Only the named tables have one. */
  id?: string;
  teaches?: string;
  difficulty?: Difficulty;
  solution?: readonly Swap[];
}

/** The help taken, which undo never gives back. */
export interface Ledger {
  hinted: boolean;
  lifted: boolean;
}

/** The rules on the table as it is seen: moves count on the seated board. */
export const seated: Puzzle<Table, State, Move> = {
  start: (table) => gemology.start(seatTable(table)),
  apply: gemology.apply,
};

export const history = createHistory<Table, State, Move, Ledger>({
  puzzle: seated,
  freshLedger: () => ({ hinted: false, lifted: false }),

  build(world, table) {
    const { board } = seated.start(table);
    const corner = gemsOf(board).find(({ cell }) => cell[0] === board.length - 1);
    showBoard(world, board);
    put(world, Plan, {});
    if (corner) pointAt(world, corner.cell);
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
