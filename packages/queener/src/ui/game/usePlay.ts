import { capitalised } from '@parlour/play';
import { cursorActions } from '@parlour/play/ecs';
import {
  announce,
  announceRefusal,
  announceTravel,
  freshSeed,
  useCursorHandlers,
  useWorker,
  type Handlers,
  type SavedGame,
} from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useEffect, useState, type ReactNode } from 'react';
import { queenerActions } from '../../ecs/actions.ts';
import type { Cell } from '../../rules/board.ts';
import type { Mode, Move, Setup, SolvedBoard } from '../../rules/play/game.ts';
import { heartsLeft, ledgerForModeChange } from '../../rules/play/ledger.ts';
import type { Gestures } from '../board/gestures.ts';
import { sweepHandlers } from '../board/keys.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver, type SolverJob } from '../spawnSolver.ts';
import type { Desk } from './desk.ts';

import { stroke, sweep, tap, toggleCross, toggleQueen } from './marking.ts';
import { prefer, preferences } from './preferences.ts';

import { inPreferredMode } from './savedGame.ts';
import {
  describeModeChange,
  describeMove,
  describeQueens,
  describeSetup,
  describeStandingMiss,
} from './speech.ts';
import { createTurns } from './turns.ts';

type BoardJob = SolverJob<SolvedBoard>;

export interface Play {
  handlers: Handlers;
  gestures: Gestures;
  begin(solved: SolvedBoard): void;
  /** Begins the board that the worker comes up with. */
  beginFrom(job: BoardJob): void;
  chooseMode(mode: Mode): void;
  progress: ReactNode;
}

// prettier-ignore
const QUESTIONS = ['hint', 'explain', 'dismiss', 'readRow', 'readColumn', 'readRegion', 'survey', 'nextOpen', 'nextRegion'] as const;

/** The code that answers questions is loaded with the first of them. */
async function ask(desk: Desk, question: (typeof QUESTIONS)[number]): Promise<void> {
  const answers = await import('./answers.ts');
  await answers[question](desk);
}

const toggle = (option: 'letters' | 'autoCross' | 'timer', name: string) => (): void => {
  const isOn = !preferences.read()[option];
  prefer({ [option]: isOn });
  announce(`${name} ${isOn ? 'on' : 'off'}.`, { spokenOnly: true });
};

/** Turns what the player asks for into actions, strictly in the order asked, and says what came of each. */
export function usePlay(game: SavedGame<Setup>): Play {
  const world = useWorld();
  const actions = useActions(queenerActions);
  const { cursor, setCursor } = useActions(cursorActions);
  const worker = useWorker<Solver>(spawnSolver);
  const desk: Desk = { world, actions, game, worker };
  const [turns] = useState(createTurns);
  useEffect(() => turns.drop, [turns]);

  function begin(solved: SolvedBoard): void {
    const setup = inPreferredMode(solved);
    game.begin(setup);
    announce(`${describeSetup(setup)}.`);
  }

  async function beginFrom(job: BoardJob): Promise<void> {
    const solved = await worker.run('Laying out a board', job);
    if (solved) begin(solved);
  }

  function chooseMode(mode: Mode): void {
    const before = actions.state();
    // It would be Game Over at once, with the queens beyond the reach of undo.
    if (mode === 'classic' && heartsLeft(ledgerForModeChange(before, actions.ledger())) === 0)
      return announceRefusal('No hearts are left for Classic. Restart first.');
    prefer({ mode });
    if (mode !== before.setup.mode) actions.switchMode(mode);
    announce(describeModeChange(before, actions.state(), actions.ledger()));
  }

  const describeTravel = (verb: string) => (move: Move | null) => {
    const state = actions.state();
    if (!move) return `${verb}. ${describeSetup(state.setup)}, ${capitalised(state.setup.mode)}.`;
    if (move.type === 'miss') return describeStandingMiss(state, actions.ledger(), move);
    return `${verb}: ${describeMove(state.board, move)}. ${describeQueens(state)}`;
  };

  const intents: Handlers = {
    ...useCursorHandlers(),
    ...Object.fromEntries(QUESTIONS.map((id) => [id, () => ask(desk, id)])),
    ...sweepHandlers((right, down) => sweep(desk, right, down)),
    mark: () => toggleCross(desk, cursor()),
    queen: () => toggleQueen(desk, cursor()),

    undo: ({ held }) => announceTravel(actions.undo(held), describeTravel('Undone')),
    redo: ({ held }) => announceTravel(actions.redo(held), describeTravel('Redone')),
    restart() {
      actions.restart();
      announce('Restarted.', { sound: 'undo' });
    },
    next: () => beginFrom((solver) => solver.following(actions.round().setup, freshSeed())),
    mode: () => chooseMode(actions.round().setup.mode === 'classic' ? 'relaxed' : 'classic'),
    letters: toggle('letters', 'Region letters'),
    autoCross: toggle('autoCross', 'Automatic crossing-out'),
    timer: toggle('timer', 'Timer'),
  };

  const inTurn =
    <Args extends unknown[]>(intent?: (...args: Args) => unknown) =>
    (...args: Args): void =>
      turns.take(() => intent?.(...args));

  return {
    handlers: Object.fromEntries(Object.entries(intents).map(([id, intent]) => [id, inTurn(intent)])),
    gestures: {
      tap: inTurn((cell: Cell, isSecond: boolean) => tap(desk, cell, isSecond)),
      preview: actions.previewStroke,
      drag: inTurn((cells: Cell[]) => {
        setCursor(cells[cells.length - 1]);
        stroke(desk, cells);
      }),
    },
    begin: inTurn(begin),
    beginFrom: inTurn(beginFrom),
    chooseMode: inTurn(chooseMode),
    progress: worker.progress,
  };
}
