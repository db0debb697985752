import { refuse, type Outcome } from '@parlour/play';
import { need, put, type Travel } from '@parlour/play/ecs';
import { createActions } from 'koota';
import type { Cell } from '../rules/board.ts';
import type { Advice, Marks } from '../rules/coach/advice.ts';
import { isWon, type Mode, type State } from '../rules/play/game.ts';
import {
  barTo,
  heartsLeft,
  ledgerForRestart,
  wrongCells,
  type Miss,
  type Ledger,
} from '../rules/play/ledger.ts';
import { endedTrials, rules, type Move, type Refusal } from '../rules/play/moves.ts';
import { history } from './history.ts';
import { coach, showStroke } from './squares.ts';
import { Clock, Tool, type ToolName } from './traits.ts';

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
    const { faults, hinted } = ledger();
    if (round().played === 0 && faults.length === 0 && !hinted) return false;
    beginIn(state().mode, ledgerForRestart(state(), ledger()));
    return true;
  }

  /** One undo step. On a board that is won, it is a new game. */
  function switchMode(mode: Mode): Refusal | undefined {
    if (mode === state().mode) return undefined;
    if (isWon(state())) beginIn(mode, ledgerForRestart(state(), ledger()));
    // It would be Game Over at once.
    else if (mode === 'classic' && heartsLeft(ledger()) === 0) return 'no-hearts';
    // Choosing a mode for an untouched board does not make it a game in progress.
    else if (round().played === 0) beginIn(mode, round().ledger);
    else {
      const outcome = enter({ type: mode, cells: [] });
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
    previewStroke: (cells: readonly Cell[]) => showStroke(world, strokeOver(cells).cells),
    showAdvice: (advice: Advice) => coach.show(world, advice),
    chooseTool: (mark: ToolName) => put(world, Tool, { mark }),
    setClock: (seconds: number) => put(world, Clock, { ...need(world, Clock), seconds }),
  };
});
