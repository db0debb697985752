import { refuse, type Outcome } from '@parlour/play';
import { cursorActions, need, put, replayHistory, type Travel } from '@parlour/play/ecs';
import { createActions } from 'koota';
import { play } from '../quick.ts';
import { formatBoard, parseBoard, type Cell } from '../rules/board.ts';
import type { Marks } from '../rules/coach/advice.ts';
import { queenCells } from '../rules/geometry.ts';
import { groundOf, isAttacked, quarrelsAmong } from '../rules/play/clashes.ts';
import { firmQueensOf, isWon, queensOf, type Mode, type Setup, type State } from '../rules/play/game.ts';
import {
  barTo,
  heartsLeft,
  ledgerForRestart,
  phaseOf,
  wrongCells,
  type Ledger,
  type Miss,
} from '../rules/play/ledger.ts';
import { endedTrials, rules, type Move, type Refusal } from '../rules/play/moves.ts';
import { coach, layOut, squaresOf } from './squares.ts';
import { Clock, Layout, Manner, Marking, Status, Stroke, Tool, Trial, type ToolName } from './traits.ts';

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
    const answer = ledger.shown ? queenCells(board, setup.solution) : undefined;
    // Advice stands for as long as the marks that it was about.
    if (
      mode === 'classic' ||
      mode !== world.get(Manner)?.mode ||
      answer ||
      squares.some((square, cell) => square.get(Marking)?.mark !== marks[cell])
    )
      coach.show(world, null);
    squares.forEach((square, cell) =>
      put(square, Marking, {
        mark: marks[cell],
        isWrong: wrong.includes(cell),
        isAttacked: isAttacked(board, queens, cell),
        isDisputed: disputed.has(cell),
        pencil: cell === trial[0] ? 'supposed' : trial.includes(cell) ? 'following' : undefined,
        answer: answer && (answer.includes(cell) ? 'queen' : 'empty'),
      }),
    );
    put(world, Manner, { mode, accepted });
    put(world, Trial, { cells: trial });
    put(world, Status, {
      phase: phaseOf(state, ledger),
      hearts: heartsLeft(ledger),
      queens: firmQueensOf(state).length,
      isShown: ledger.shown,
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

export const queenerActions = createActions((world) => {
  const played = history.actions(world);
  const { state, round } = played;

  /** The ledger, brought up to the clock. */
  const ledger = (): Ledger => ({ ...round().ledger, seconds: need(world, Clock).seconds });
  const bar = (cell?: Cell): Refusal | undefined => barTo(state(), ledger(), cell);

  // Time is saved with the player's own acts and never by itself, so that an idle tab writes nothing.
  function amend(change: Partial<Ledger> = {}): void {
    const amended = { ...ledger(), ...change };
    if (JSON.stringify(amended) !== JSON.stringify(round().ledger)) played.amend(amended);
  }

  /** The ledger goes first, as a winning move is filed at once. */
  function enter(move: Move, cost?: Partial<Ledger>): Outcome<State, Refusal> {
    const tried = rules.apply(state(), move);
    if (!tried.ok) return tried;
    amend(cost);
    return played.play({ ...move, at: ledger().seconds });
  }

  function play(move: Move): Outcome<State, Refusal> {
    const reason = bar(move.cells[0]);
    return reason ? refuse(state(), reason) : enter(move);
  }

  /** Steps over the whole of a trial that has ended, and gives its last move. */
  function travel(way: 'undo' | 'redo', held?: boolean): Travel<Move> {
    if (played.timeline().rounds.length > 1) amend();
    const { moves, played: count } = round();
    const trial = endedTrials(moves).find(({ from, to }) => count === (way === 'undo' ? to : from));
    if (!trial) return played[way](held);
    const { rounds, current } = played.timeline();
    const there = { ...round(), played: way === 'undo' ? trial.from : trial.to };
    played.load({ rounds: rounds.with(current, there), current });
    return { ok: true, move: moves[trial.to - 1] };
  }

  const beginIn = (mode: Mode, next: Ledger): void => played.begin({ ...round().setup, mode }, next);

  function restart(): boolean {
    const { faults, hinted, shown } = ledger();
    if (round().played === 0 && faults.length === 0 && !hinted && !shown) return false;
    beginIn(state().mode, ledgerForRestart(state(), ledger()));
    return true;
  }

  /** A game that is lost goes on in Relaxed with all that was on its board: a trial, and an X for each wrong queen. */
  function modeMove(mode: Mode): Move | Refusal {
    const now = state();
    if (bar() !== 'lost') return now.trial.length > 0 ? 'in-trial' : { type: mode, cells: [] };
    const misses = ledger().faults.filter(
      ({ cell, beside }) => beside.length === 0 && now.marks[cell] !== 'queen',
    );
    return { type: mode, cells: [], crosses: misses.map(({ cell }) => cell) };
  }

  /** One undo step. On a board that is won, it is a new game. */
  function switchMode(mode: Mode): Refusal | undefined {
    if (ledger().shown) return 'shown';
    if (mode === state().mode) return undefined;
    if (isWon(state())) beginIn(mode, ledgerForRestart(state(), ledger()));
    // It would be Game Over at once.
    else if (mode === 'classic' && heartsLeft(ledger()) === 0) return 'no-hearts';
    // Choosing a mode for an untouched board does not make it a game in progress.
    else if (round().played === 0) beginIn(mode, round().ledger);
    else {
      const move = modeMove(mode);
      if (typeof move === 'string') return move;
      const outcome = enter(move);
      if (!outcome.ok) return outcome.reason;
    }
  }

  /** A drag crosses out the empty cells that it passes, or, if it began on an X, clears the crossed ones. */
  function strokeOver(cells: readonly Cell[], erases?: boolean): Move {
    const now = state();
    const wrong = wrongCells(now, ledger());
    const isErasable = (cell: Cell): boolean =>
      now.marks[cell] === 'cross' && (now.trial.length === 0 || now.trial.includes(cell));
    const clears = erases ?? isErasable(cells[0]);
    const changes = (cell: Cell): boolean =>
      (clears ? isErasable(cell) : now.marks[cell] === 'empty') && !wrong.includes(cell);
    return { type: clears ? 'clear' : 'cross', cells: bar() ? [] : cells.filter(changes) };
  }

  return {
    ...played,
    ledger,
    bar,
    amend,
    play,
    restart,
    switchMode,
    strokeOver,
    undo: (held?: boolean) => travel('undo', held),
    redo: (held?: boolean) => travel('redo', held),
    miss: (fault: Miss) =>
      enter({ type: 'miss', cells: [fault.cell] }, { faults: [...ledger().faults, fault] }),
    /** Marks made elsewhere count as help, since the time that they took is not on this clock. */
    lay: ({ queens, crosses }: Marks) =>
      enter({ type: 'lay', cells: [...queens], crosses: [...crosses] }, { helped: true }),
    previewStroke: (cells: readonly Cell[]) => put(world, Stroke, { cells: strokeOver(cells).cells }),
    chooseTool: (mark: ToolName) => put(world, Tool, { mark }),
    setClock: (seconds: number) => put(world, Clock, { ...need(world, Clock), seconds }),
  };
});
