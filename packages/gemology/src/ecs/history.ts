import { defineCoach, need, put, replayHistory } from '@parlour/play/ecs';
import { play, type Ledger } from '../game.ts';
import { gemsOf } from '../rules/board.ts';
import { cellsOf, type Move, type Obstacle } from '../rules/moves.ts';
import { statusOf, strandedCells, type State, type Table } from '../rules/puzzle.ts';
import type { Reasons } from '../rules/solver/why.ts';
import { frameGems, indexOf, pointAt, readBoard, showBoard, socketsOf, tagCells } from './sockets.ts';
import { IsFlagged, IsHinted, Plan, Supposed, Tally, Tweezers } from './traits.ts';

/** Show why: tables that might be are laid over the one that is, which stays as it was. */
export const coach = defineCoach<Reasons>({
  stepsOf: ({ slides }) => slides.length,
  light(world, reasons, step) {
    tagCells(world, IsHinted, reasons ? cellsOf(reasons.line[0].swap) : []);
    const slide = reasons?.slides[step];
    if (!slide) return tagCells(world, Supposed, []);
    const slots = slide.board.flat();
    const marked = slide.cells.map((cell) => indexOf(world, cell));
    const mark = slide.type === 'loss' ? 'lost' : 'marked';
    socketsOf(world).forEach((socket, index) => {
      put(socket, Supposed, { slot: slots[index], mark: marked.includes(index) ? mark : undefined });
    });
  },
});

export const history = replayHistory<Table, State, Move, Ledger, Obstacle>({
  play,

  build(world, table) {
    const { board } = play.start(table);
    const corner = gemsOf(board).find(({ cell }) => cell[0] === board.length - 1);
    showBoard(world, board);
    put(world, Plan, {});
    if (corner) pointAt(world, corner.cell);
    frameGems(world, board);
  },

  show(world, state) {
    coach.show(world, null);
    showBoard(world, state.board);
    tagCells(world, IsFlagged, strandedCells(state.board));
    put(world, Tweezers, { isInHand: false });
    put(world, Tally, {
      used: state.used,
      allowance: state.allowance,
      total: state.total,
      status: statusOf(state),
    });
  },

  read(world) {
    const { used, allowance, total } = need(world, Tally);
    return { board: readBoard(world), used, allowance, total };
  },
});
