import { refuse, type Outcome } from '@parlour/play';
import { need, put, type Travel } from '@parlour/play/ecs';
import { createActions } from 'koota';
import type { Cell } from '../rules/board.ts';
import type { Advice } from '../rules/coach/advice.ts';
import { cellsMarked, isWon, type Mode, type Move, type State } from '../rules/play/game.ts';
import {
  ALREADY_LOST,
  barTo,
  ledgerAfterUndoneRestart,
  ledgerForModeChange,
  ledgerForRestart,
  wrongCells,
  type Fault,
  type Ledger,
} from '../rules/play/ledger.ts';
import { showAdvice } from './coaching.ts';
import { history } from './history.ts';
import { showStroke } from './squares.ts';
import { Clock, Status, Tool } from './traits.ts';

export const queenerActions = createActions((world) => {
  const played = history.actions(world);
  const { state, round } = played;

  /** The ledger, brought up to the clock. */
  const ledger = (): Ledger => ({ ...round().ledger, seconds: need(world, Clock).seconds });
  const bar = (cell?: Cell): string | undefined => barTo(state(), ledger(), cell);

  // Time is saved with the player's own acts and never by itself, so that an idle tab writes nothing.
  function amend(change: Partial<Ledger> = {}): void {
    const amended = { ...ledger(), ...change };
    if (JSON.stringify(amended) !== JSON.stringify(round().ledger)) played.amend(amended);
  }

  function play(move: Move): Outcome<State> {
    const reason = bar(move.cells[0]);
    if (reason) return refuse(state(), reason);
    const outcome = played.play(move);
    if (outcome.ok) amend();
    return outcome;
  }

  function undo(held: boolean): Travel<Move> {
    if (need(world, Status).phase === 'lost') return { ok: false, reason: ALREADY_LOST };
    const later = { board: round().setup.board, ledger: ledger() };
    const travel = played.undo(held);
    const undidRestart = travel.ok && !travel.move && round().setup.board === later.board && !isWon(state());
    if (undidRestart) amend(ledgerAfterUndoneRestart(round().ledger, later.ledger));
    return travel;
  }

  /** Goes on in another mode. Crosses carry over, and so do queens that Classic has passed. */
  function switchMode(mode: Mode): void {
    const before = state();
    played.begin({ ...before.setup, mode }, ledgerForModeChange(before, ledger()));
    if (isWon(before)) return;
    played.play({ type: 'cross', cells: cellsMarked(before, 'cross') });
    if (mode === 'relaxed') played.play({ type: 'queen', cells: cellsMarked(before, 'queen') });
  }

  /** A drag crosses out the empty cells that it passes, or, if it began on an X, clears the crossed ones. */
  function strokeOver(cells: readonly Cell[], erases = state().marks[cells[0]] === 'cross'): Move {
    const now = state();
    const wrong = wrongCells(now, ledger());
    const changes = (cell: Cell): boolean =>
      now.marks[cell] === (erases ? 'cross' : 'empty') && !wrong.includes(cell);
    return { type: erases ? 'clear' : 'cross', cells: bar() ? [] : cells.filter(changes) };
  }

  return {
    ...played,
    ledger,
    bar,
    amend,
    play,
    undo,
    switchMode,
    strokeOver,
    restart: () => played.restart(ledgerForRestart(state(), ledger())),
    miss(fault: Fault): void {
      if (play({ type: 'miss', cells: [fault.cell] }).ok) amend({ faults: [...ledger().faults, fault] });
    },
    previewStroke: (cells: readonly Cell[]) => showStroke(world, strokeOver(cells).cells),
    showAdvice: (advice: Advice | null, step?: number) => showAdvice(world, advice, step),
    chooseTool: (mark: 'cross' | 'queen') => put(world, Tool, { mark }),
    setClock: (seconds: number) => put(world, Clock, { ...need(world, Clock), seconds }),
  };
});
