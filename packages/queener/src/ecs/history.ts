import { currentRound } from '@parlour/play';
import { createHistory, cursorActions, need, put, type GameHistory } from '@parlour/play/ecs';
import { formatBoard, parseBoard } from '../rules/board.ts';
import { groundOf, isAttacked, quarrelsAmong } from '../rules/play/clashes.ts';
import { puzzle, queensOf, type Move, type Setup, type State } from '../rules/play/game.ts';
import { freshLedger, heartsLeft, phaseOf, wrongCells, type Ledger } from '../rules/play/ledger.ts';
import { showAdvice } from './coaching.ts';
import { layOut, squaresOf } from './squares.ts';
import { Clock, Layout, Marking, Status } from './traits.ts';

export const history: GameHistory<Setup, State, Move, Ledger> = createHistory<Setup, State, Move, Ledger>({
  puzzle,
  freshLedger,

  build(world, { board }) {
    // A change of mode is a new setup on the same board.
    if (world.has(Layout) && formatBoard(need(world, Layout)) === board) return;
    layOut(world, parseBoard(board));
    cursorActions(world).setCursor(0);
  },

  show(world, state, { setup, ledger }) {
    const { board, marks } = state;
    const queens = queensOf(state);
    const wrong = wrongCells(state, ledger);
    const disputed = new Set(quarrelsAmong(board, queens).flatMap((quarrel) => groundOf(board, quarrel)));
    squaresOf(world).forEach((square, cell) =>
      put(square, Marking, {
        mark: marks[cell],
        isWrong: wrong.includes(cell),
        isAttacked: isAttacked(board, queens, cell),
        isDisputed: disputed.has(cell),
      }),
    );
    put(world, Status, { phase: phaseOf(state, ledger), hearts: heartsLeft(ledger), queens: queens.length });
    showAdvice(world, null);
    const since = `${setup.board} ${ledger.seconds}`;
    if (world.get(Clock)?.since !== since) put(world, Clock, { since, seconds: ledger.seconds });
  },

  read: (world) => ({
    setup: currentRound(need(world, history.Played)).setup,
    board: need(world, Layout),
    marks: squaresOf(world).map((square) => need(square, Marking).mark),
  }),
});
