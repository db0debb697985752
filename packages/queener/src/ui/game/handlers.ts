import { cursorActions, need } from '@parlour/play/ecs';
import { Opened } from '@parlour/play/session';
import { announce, announceRefusal, useCursorHandlers, type Handlers, type Session } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useEffect, useLayoutEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { queenerActions } from '../../ecs/actions.ts';
import type { Cell } from '../../rules/board.ts';
import type { Marks } from '../../rules/coach/advice.ts';
import type { Mode, Setup, SolvedBoard } from '../../rules/play/game.ts';
import type { Gestures } from '../board/gestures.ts';
import { sweepHandlers } from '../board/keys.ts';
import type { Solver } from '../solver.worker.ts';
import { dismiss, explain } from './hints.ts';
import {
  discardTrial,
  keepTrial,
  layAloud,
  playAloud,
  stroke,
  sweep,
  toggleCross,
  toggleQueen,
} from './marking.ts';
import { inPreferredMode, preferences } from './preferences.ts';
import { readingHandlers } from './questions.ts';
import { holdWhileSketched } from './sketch.ts';
import { tap } from './tapping.ts';
import { createTurns } from './turns.ts';
import { describeModeChange, describeOption, offerToApply, REFUSALS, type OPTION_NAMES } from './words.ts';

export interface Play {
  /** The session, with its ways to another puzzle taking their turn like any key. */
  session: Session<Setup, Solver>;
  handlers: Handlers;
  gestures: Gestures;
  /** Goes on to an imported board, with any marks that were on it. */
  bring(solved: SolvedBoard, marks?: Marks): void;
  chooseMode(mode: Mode): void;
}

const toggle = (option: keyof typeof OPTION_NAMES) => (): void => {
  const isOn = !preferences.read()[option];
  preferences.change({ [option]: isOn });
  announce(describeOption(option, isOn));
};

/** Turns what the player asks for into actions, strictly in the order asked, and says what came of each. */
export function useHandlers(session: Session<Setup, Solver>): Play {
  const world = useWorld();
  const actions = useActions(queenerActions);
  const { cursor, setCursor } = useActions(cursorActions);
  const [, navigate] = useLocation();
  const desk = { world, consult: session.consult };
  const [turns] = useState(createTurns);
  useLayoutEffect(() => {
    holdWhileSketched(world, turns);
    return turns.drop;
  }, [world, turns]);

  function chooseMode(mode: Mode): void {
    const before = actions.state();
    const refusal = actions.switchMode(mode);
    if (refusal) return announceRefusal(REFUSALS[refusal]);
    preferences.change({ mode });
    announce(describeModeChange(before, actions.state(), actions.ledger()));
  }

  /** Goes over to Relaxed for this board alone. */
  function coach(): void | Promise<void> {
    const refusal = actions.status() === 'won' ? 'won' : actions.switchMode('relaxed');
    return refusal ? announceRefusal(REFUSALS[refusal]) : session.handlers.hint?.({ held: false });
  }

  function review(): void {
    if (actions.status() === 'playing') return announceRefusal(REFUSALS['not-over']);
    // It names deductions on a board that is still to be won.
    if (actions.status() === 'lost') actions.amend({ helped: true });
    const from = location.search.slice(1);
    navigate(
      `/queener/review?${new URLSearchParams({ game: need(world, Opened).slot, ...(from && { from }) })}`,
    );
  }

  function bring(solved: SolvedBoard, marks?: Marks): void {
    // The board is solved already, so it opens at once.
    void session.open(() => inPreferredMode(solved));
    // In a race it does not, and its marks belong to no other board.
    if (marks && actions.round().setup.board === solved.board) layAloud(world, marks);
  }

  // The editor's Play leaves a picture's marks in the history entry. They never replace a game begun.
  const isLinked = session.params.has('board');
  useEffect(() => {
    const marks: Marks | undefined = history.state?.marks;
    if (!marks) return;
    history.replaceState(null, '');
    if (isLinked) turns.take(() => actions.round().moves.length === 0 && layAloud(world, marks));
  }, [world, actions, turns, isLinked]);

  const intents: Handlers = {
    ...useCursorHandlers(),
    ...session.handlers,
    ...readingHandlers(world, () => preferences.read().autoCross),
    ...sweepHandlers((right, down) => sweep(world, right, down)),
    mark: () => toggleCross(world, cursor()),
    queen: () => toggleQueen(desk, cursor()),
    suppose: () => playAloud(world, { type: 'suppose', cells: [cursor()] }),
    keep: () => keepTrial(desk),
    discard: () => discardTrial(world),
    // Redo stays open after Game Over, as the way back to a later game.
    undo: (press) =>
      actions.status() === 'lost' ? announceRefusal(REFUSALS.lost) : session.handlers.undo?.(press),
    coach,
    review,
    explain: () => explain(world, offerToApply()),
    dismiss: () => dismiss(world),
    mode: () => chooseMode(actions.state().mode === 'classic' ? 'relaxed' : 'classic'),
    letters: toggle('letters'),
    autoCross: toggle('autoCross'),
    timer: toggle('timer'),
    cycle: toggle('cycle'),
  };

  const inTurn =
    <Args extends unknown[]>(intent?: (...args: Args) => unknown, take = turns.take) =>
    (...args: Args): void =>
      take(() => intent?.(...args));

  return {
    session: {
      ...session,
      open: inTurn(session.open, turns.leave),
      openLevel: inTurn(session.openLevel, turns.leave),
      generate: inTurn(session.generate, turns.leave),
    },
    handlers: Object.fromEntries(Object.entries(intents).map(([id, intent]) => [id, inTurn(intent)])),
    gestures: {
      tap: inTurn((cell: Cell, isSecond: boolean) => tap(desk, cell, isSecond)),
      mark: inTurn((cell: Cell) => {
        setCursor(cell);
        toggleCross(world, cell);
      }),
      preview: actions.previewStroke,
      drag: inTurn((cells: Cell[]) => {
        setCursor(cells[cells.length - 1]);
        stroke(world, cells);
      }),
    },
    bring: inTurn(bring, turns.leave),
    chooseMode: inTurn(chooseMode),
  };
}
