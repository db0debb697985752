import { standingMoves } from '@parlour/play';
import type { Racing } from '@parlour/ui';
import { tableActions } from '../ecs/actions.ts';
import type { Ledger, Table } from '../ecs/history.ts';
import { gemsOf, parseBoard } from '../rules/board.ts';
import { isLift, type Move, type Swap } from '../rules/moves.ts';
import { seatBoard, shiftSwaps } from '../rules/seating.ts';
import { gemology } from './game.ts';
import Page from './GemologyPage.tsx';
import type { WordedHint } from './hintWords.ts';
import type { Solver } from './solver.worker.ts';

export const racing: Racing<Table, Move, Ledger, Solver, WordedHint> = {
  game: gemology,
  Page,
  progress(world) {
    const { round, state } = tableActions(world);
    const total = gemsOf(parseBoard(round().setup.board)).length;
    return [total - gemsOf(state().board).length, total];
  },
  prove(round, board = round.setup.board) {
    const moves = standingMoves(round);
    if (moves.some(isLift)) return undefined;
    const given = parseBoard(board);
    const { hinted, lifted } = round.ledger;
    const solution = shiftSwaps(moves as Swap[], seatBoard(given), given);
    return { solution, score: solution.length, assisted: hinted || lifted };
  },
};
