import { t } from '@lingui/core/macro';
import { standingMoves, type Outcome } from '@parlour/play';
import { cursorActions } from '@parlour/play/ecs';

import {
  sweepHandlers,
  announce,
  announceRefusal,
  playTone,
  preload,
  type Handlers,
  type Session,
} from '@parlour/ui';
import type { World } from 'koota';
import { queenerActions } from '../../ecs/actions.ts';
import { coach } from '../../ecs/squares.ts';
import { Tool } from '../../ecs/traits.ts';
import { queenCount, type Cell } from '../../rules/board.ts';
import type { Marks } from '../../rules/coach/advice.ts';
import { queenCells } from '../../rules/geometry.ts';
import { quarrelsAmong } from '../../rules/play/clashes.ts';
import {
  firmQueensOf,
  fitAtSight,
  isSolution,
  isWon,
  queensOf,
  trialQueensOf,
  type Setup,
  type State,
} from '../../rules/play/game.ts';
import type { Miss } from '../../rules/play/ledger.ts';
import type { Move, Refusal } from '../../rules/play/moves.ts';
import type { Gestures } from '../board/gestures.ts';
import type { Solver } from '../solver.worker.ts';
import { preferences } from './saves.ts';
import { describeFault, describeNeeds, describePlayed, describeWin, REFUSALS } from './words.ts';

/** What an intent that may need the worker works with. */
interface Desk {
  world: World;
  consult: Session<Setup, Solver>['consult'];
}

/** The queens climb an octave as the board fills. */
function chime(share: number): void {
  const frequency = 392 * 2 ** share;
  playTone({ frequency, seconds: 0.2 });
  playTone({ frequency: frequency * 1.5, seconds: 0.3, delay: 0.07 });
}

/** Pencil is a dry, low tick that never rings. */
function scratch(isQueen: boolean): void {
  for (const delay of isQueen ? [0, 0.09] : [0])
    playTone({ frequency: isQueen ? 294 : 220, seconds: 0.05, wave: 'square', volume: 0.05, delay });
}

/** Says what came of a move, after `lead`. */
function tell(
  world: World,
  before: State,
  move: Move,
  outcome: Outcome<State, Refusal>,
  lead?: string,
): void {
  if (!outcome.ok) return announceRefusal(REFUSALS[outcome.reason]);
  const { state } = outcome;
  if (isWon(state)) return announce(describeWin(world), { sound: 'win' });
  const queens = queensOf(state);
  const gained = move.type === 'keep' ? 1 : queens.length - queensOf(before).length;
  const told = (lead ? `${lead} ` : '') + describePlayed(state, move, gained !== 0);
  const isOneQueen = gained !== 0 && ['queen', 'suppose', 'clear'].includes(move.type);
  const heard =
    state.board.stars && isOneQueen ? `${told} ${describeNeeds(state, move.cells[0])}` : undefined;
  if (move.type === 'clear' || move.type === 'discard') return announce(told, { sound: 'undo', heard });
  if (gained > 0 && quarrelsAmong(state.board, queens).length > 0) return announceRefusal(told);
  const isPencilled = state.trial.length > 0;
  announce(told, { sound: isPencilled || gained > 0 ? undefined : 'mark', heard });
  if (isPencilled) scratch(gained > 0);
  else if (gained > 0) chime(queens.length / queenCount(state.board));
}

export function playAloud(world: World, move: Move, lead?: string): void {
  const { state, play } = queenerActions(world);
  tell(world, state(), move, play(move), lead);
}

/** Sets out the marks that came with a board. */
export function layAloud(world: World, { queens, crosses }: Marks): void {
  const { state, lay } = queenerActions(world);
  if (queens.length + crosses.length === 0) return;
  // To lay out a finished board would file a win that nobody played.
  if (isSolution(state().board, queens))
    return announce(t`That board was solved already, so its marks were left behind.`);
  tell(world, state(), { type: 'lay', cells: [...queens], crosses: [...crosses] }, lay({ queens, crosses }));
}

/** The reasoning comes just after the board is playable. */
let reasons: typeof import('./Reason.tsx') | undefined;
preload(async () => (reasons = await import('./Reason.tsx')));

function missAloud(world: World, fault: Miss): void {
  const { miss, state, ledger, status } = queenerActions(world);
  miss(fault);
  const why = reasons?.reasonFor(world, fault);
  const told = describeFault(state(), ledger(), fault, why);
  coach.show(world, why ?? null);
  // At Game Over the banner says it to the eye.
  if (status() === 'lost') announce(told, { sound: 'lose', spokenOnly: true, clears: true });
  else announceRefusal(told);
}

/**
 * Plays a move that puts `queens` down for good. In Classic the first wrong one costs a heart instead. The worker
 * is waited for only on a board with several solutions, for a queen outside the one that is known.
 */
function playJudged(
  { world, consult }: Desk,
  move: Move,
  queens: Cell[],
  retry: () => void | Promise<void>,
): void | Promise<void> {
  const actions = queenerActions(world);
  const state = actions.state();
  const placed = firmQueensOf(state);
  const settle = (fault: Miss | null): void => (fault ? missAloud(world, fault) : playAloud(world, move));
  const isJudged = state.mode === 'classic' && queens.length > 0 && !actions.bar(move.cells[0]);
  if (!isJudged || fitAtSight(state, [...placed, ...queens])) return settle(null);
  if (!state.setup.unique)
    return consult((solver) => solver.findFault(state.board, placed, ...queens), settle, retry);
  const [cell] = queens.filter((queen) => !queenCells(state.board, state.setup.solution).includes(queen));
  return settle({ cell, beside: [] });
}

function toggleCross(world: World, cell: Cell): void {
  const isEmpty = queenerActions(world).state().marks[cell] === 'empty';
  playAloud(world, { type: isEmpty ? 'cross' : 'clear', cells: [cell] });
}

function toggleQueen(desk: Desk, cell: Cell): void | Promise<void> {
  const { marks, trial } = queenerActions(desk.world).state();
  if (marks[cell] === 'queen') return playAloud(desk.world, { type: 'clear', cells: [cell] });
  return playJudged(desk, { type: 'queen', cells: [cell] }, trial.length > 0 ? [] : [cell], () =>
    toggleQueen(desk, cell),
  );
}

function keepTrial(desk: Desk): void | Promise<void> {
  const state = queenerActions(desk.world).state();
  return playJudged(desk, { type: 'keep', cells: state.trial.slice(0, 1) }, trialQueensOf(state), () =>
    keepTrial(desk),
  );
}

function stroke(world: World, cells: Cell[], erases?: boolean): void {
  const { strokeOver, bar } = queenerActions(world);
  const move = strokeOver(cells, erases);
  const reason = bar();
  if (reason) announceRefusal(REFUSALS[reason]);
  else if (move.cells.length > 0) playAloud(world, move);
}

/** The moves that first taps have made, which a second tap takes back. */
const tapped = new WeakSet<Move>();

function tap(desk: Desk, cell: Cell, isSecond: boolean): void | Promise<void> {
  const { world } = desk;
  const actions = queenerActions(world);
  const { mode, marks, trial } = actions.state();
  const lastMove = (): Move | undefined => standingMoves(actions.round()).at(-1);
  const before = lastMove();
  const tool = world.get(Tool)?.mark;
  cursorActions(world).setCursor(cell);
  if (tool === 'suppose' && trial.length === 0) {
    playAloud(world, { type: 'suppose', cells: [cell] });
    if (lastMove() !== before) actions.chooseTool('cross');
    return;
  }
  // A double tap that has just supposed a queen means no more than that.
  if (isSecond && cell === trial[0]) return;
  if (tool === 'queen') return isSecond ? undefined : toggleQueen(desk, cell);
  if (mode === 'relaxed' && preferences.read().cycle)
    return marks[cell] === 'empty' ? toggleCross(world, cell) : toggleQueen(desk, cell);
  if (isSecond) {
    if (before?.cells[0] === cell && tapped.has(before) && !actions.bar(cell)) actions.retract();
    return toggleQueen(desk, cell);
  }
  toggleCross(world, cell);
  const made = lastMove();
  if (made && made !== before) tapped.add(made);
}

/** The keys and gestures that put marks on the board. */
export function marking(desk: Desk): { handlers: Handlers; gestures: Required<Gestures> } {
  const { world } = desk;
  const { state, previewStroke } = queenerActions(world);
  const { cursor, setCursor } = cursorActions(world);
  return {
    handlers: {
      ...sweepHandlers(world, (cells) => stroke(world, cells, false)),
      mark: () => toggleCross(world, cursor()),
      queen: () => toggleQueen(desk, cursor()),
      suppose: () => playAloud(world, { type: 'suppose', cells: [cursor()] }),
      keep: () => keepTrial(desk),
      discard: () => playAloud(world, { type: 'discard', cells: state().trial.slice(0, 1) }),
    },
    gestures: {
      tap: (cell, isSecond) => tap(desk, cell, isSecond),
      mark(cell) {
        setCursor(cell);
        toggleCross(world, cell);
      },
      preview: previewStroke,
      drag(cells) {
        setCursor(cells[cells.length - 1]);
        stroke(world, cells);
      },
    },
  };
}
