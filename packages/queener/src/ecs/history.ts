import { cursorActions, need, put, replayHistory } from '@parlour/play/ecs';
import { play } from '../game.ts';
import { formatBoard, parseBoard } from '../rules/board.ts';
import { groundOf, isAttacked, quarrelsAmong } from '../rules/play/clashes.ts';
import { firmQueensOf, queensOf, type Setup, type State } from '../rules/play/game.ts';
import { heartsLeft, phaseOf, wrongCells, type Ledger } from '../rules/play/ledger.ts';
import type { Move, Refusal } from '../rules/play/moves.ts';
import { coach, layOut, squaresOf } from './squares.ts';
import { Clock, Layout, Manner, Marking, Status, Trial } from './traits.ts';

export const history = replayHistory<Setup, State, Move, Ledger, Refusal>({
  play,

  build(world, { board }) {
    coach.show(world, null);
    // A round in another mode is a new setup on the same board.
    if (world.has(Layout) && formatBoard(need(world, Layout)) === board) return;
    layOut(world, parseBoard(board));
    cursorActions(world).setCursor(0);
  },

  show(world, state, { setup, ledger }) {
    const { board, marks, mode, accepted, trial } = state;
    const squares = squaresOf(world);
    const queens = queensOf(state);
    const wrong = wrongCells(state, ledger);
    const disputed = new Set(quarrelsAmong(board, queens).flatMap((quarrel) => groundOf(board, quarrel)));
    // Advice stands for as long as the marks that it was about.
    if (mode === 'classic' || squares.some((square, cell) => square.get(Marking)?.mark !== marks[cell]))
      coach.show(world, null);
    squares.forEach((square, cell) =>
      put(square, Marking, {
        mark: marks[cell],
        isWrong: wrong.includes(cell),
        isAttacked: isAttacked(board, queens, cell),
        isDisputed: disputed.has(cell),
        pencil: cell === trial[0] ? 'supposed' : trial.includes(cell) ? 'following' : undefined,
      }),
    );
    put(world, Manner, { mode, accepted });
    put(world, Trial, { cells: trial });
    put(world, Status, {
      phase: phaseOf(state, ledger),
      hearts: heartsLeft(ledger),
      queens: firmQueensOf(state).length,
    });
    const since = `${setup.board} ${ledger.seconds}`;
    if (world.get(Clock)?.since !== since) put(world, Clock, { since, seconds: ledger.seconds });
  },

  read: (world, { setup }) => ({
    setup,
    board: need(world, Layout),
    marks: squaresOf(world).map((square) => need(square, Marking).mark),
    trial: need(world, Trial).cells,
    ...need(world, Manner),
  }),
});
