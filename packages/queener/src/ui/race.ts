import { replay, standingMoves } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import type { Racing } from '@parlour/ui';
import { Layout, Status } from '../ecs/traits.ts';
import { firmQueensOf, type Setup } from '../rules/play/game.ts';
import type { Ledger } from '../rules/play/ledger.ts';
import { rules, type Move } from '../rules/play/moves.ts';
import { queener } from './game/game.ts';
import type { Hint } from './game/hints.ts';
import Page from './game/QueenerPage.tsx';
import type { Solver } from './solver.worker.ts';

export const racing: Racing<Setup, Move, Ledger, Solver, Hint> = {
  game: queener,
  Page,
  // Queens count whether right or wrong, or the bar would be a hint.
  progress(world) {
    const { queens, phase } = need(world, Status);
    const { size } = need(world, Layout);
    return [phase === 'won' ? size : Math.min(queens, size - 1), size];
  },
  prove(round) {
    const { state } = replay(rules, round.setup, standingMoves(round));
    const queens = firmQueensOf(state).toSorted((a, b) => a - b);
    const { seconds, helped } = round.ledger;
    return { solution: queens.map((cell) => cell % state.board.size), score: seconds, assisted: helped };
  },
};
