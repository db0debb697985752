import { t } from '@lingui/core/macro';
import { queryOf } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { Opened } from '@parlour/play/session';
import {
  announce,
  announceRefusal,
  useCursorHandlers,
  type Handlers,
  type Session,
  plainPath,
} from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useEffect, useLayoutEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { queenerActions } from '../../ecs/actions.ts';
import type { Marks } from '../../rules/coach/advice.ts';
import { cellsMarked, type Mode, type Setup } from '../../rules/play/game.ts';
import type { Gestures } from '../board/gestures.ts';
import type { Solver } from '../solver.worker.ts';
import { checkMarks, showAnswer } from './answers.ts';
import { layAloud, marking } from './marking.ts';
import { readingHandlers } from './questions.ts';
import { OPTION_NAMES, preferences } from './saves.ts';
import { describeModeChange, REFUSALS } from './words.ts';

interface Turns {
  /** Runs a task at once or, if an earlier one is still waiting for the worker, as soon as its turn comes. */
  take(task: () => unknown): void;
  /** Forgets the tasks that have not started. */
  drop(): void;
}

/** Keeps input in the order that it was given, however long an answer takes. */
function createTurns(): Turns {
  const waiting: (() => unknown)[] = [];
  let isBusy = false;

  function drain(): void {
    isBusy = false;
    while (!isBusy && waiting.length > 0) {
      const result = waiting.shift()?.();
      if (!(result instanceof Promise)) continue;
      isBusy = true;
      void result.catch(() => announceRefusal(t`That could not be done. Please try again.`)).finally(drain);
    }
  }

  return {
    take(task) {
      waiting.push(task);
      if (!isBusy) drain();
    },
    drop: () => void waiting.splice(0),
  };
}

interface Play {
  /** The session, with its ways to another puzzle taking their turn like any key. */
  session: Session<Setup, Solver>;
  handlers: Handlers;
  gestures: Gestures;
  /** Goes on to an imported board, with any marks that were on it. */
  bring(solved: Setup, marks?: Marks): void;
  /** A picture's marks, which wait for leave to replace the player's. */
  offer?: { accept(): void; decline(): void };
  chooseMode(mode: Mode): void;
}

const toggle = (option: keyof typeof OPTION_NAMES) => (): void => {
  const isOn = !preferences.read()[option];
  preferences.change({ [option]: isOn });
  announce(isOn ? t`${OPTION_NAMES[option]} on.` : t`${OPTION_NAMES[option]} off.`);
};

/** Turns what the player asks for into actions, strictly in the order asked, and says what came of each. */
export function useHandlers(session: Session<Setup, Solver>): Play {
  const world = useWorld();
  const actions = useActions(queenerActions);
  const [path, navigate] = useLocation();
  const { handlers, gestures } = marking({ world, consult: session.consult });
  const [turns] = useState(createTurns);
  const [offered, setOffered] = useState<Marks>();
  useLayoutEffect(() => turns.drop, [turns]);

  function chooseMode(mode: Mode): void {
    const before = actions.state();
    const refusal = actions.switchMode(mode);
    if (refusal) return announceRefusal(REFUSALS[refusal]);
    preferences.change({ mode });
    announce(describeModeChange(before, actions.state(), actions.ledger()));
  }

  /** LinkedIn's habits are Relaxed with taps that cycle. Without them it is Classic again. */
  function toggleHabits(): void {
    const before = actions.state();
    const cycle = !(before.mode === 'relaxed' && preferences.read().cycle);
    const mode = cycle ? 'relaxed' : 'classic';
    const refusal = actions.switchMode(mode);
    if (refusal) return announceRefusal(REFUSALS[refusal]);
    preferences.change({ mode, cycle });
    actions.chooseTool('cross');
    announce(
      cycle
        ? t`A tap goes from X to queen to empty. Clashes show, and there are no hearts.`
        : describeModeChange(before, actions.state(), actions.ledger()),
    );
  }

  /** Goes over to Relaxed for this board alone. */
  function coach(): void | Promise<void> {
    const refusal = actions.status() === 'won' ? 'won' : actions.switchMode('relaxed');
    return refusal ? announceRefusal(REFUSALS[refusal]) : session.handlers.hint?.({ held: false });
  }

  function review(): void {
    if (actions.status() === 'playing') return announceRefusal(t`A game can be reviewed once it is over.`);
    // It names deductions on a board that is still to be won.
    if (actions.status() === 'lost') actions.amend({ helped: true });
    // A pack or a race that the game is played in has an address too long for a query.
    const state = plainPath(path) === '/queener' ? null : { back: path + location.search + location.hash };
    const from = !state && location.search.slice(1);
    navigate(`/queener/review?${queryOf({ game: need(world, Opened).slot, ...(from && { from }) })}`, {
      state,
    });
  }

  function offerMarks(marks: Marks): void {
    const now = actions.state();
    const pairs = [
      [cellsMarked(now, 'queen'), marks.queens],
      [cellsMarked(now, 'cross'), marks.crosses],
    ];
    const losesSome = pairs.some(([mine, theirs]) => mine.some((cell) => !theirs.includes(cell)));
    if (losesSome && marks.queens.length + marks.crosses.length > 0) setOffered(marks);
    else layAloud(world, marks);
  }

  function bring(solved: Setup, marks?: Marks): void | Promise<void> {
    const isInPlay = (): boolean =>
      actions.round().setup.board === solved.board && actions.status() !== 'won';
    // In a race it does not open, and its marks belong to no other board.
    const lay = (): void => void (marks && isInPlay() && offerMarks(marks));
    if (isInPlay()) {
      // It stays the daily or the race that it is.
      announce(t`That is the board in play.`);
      return lay();
    }
    const opening = session.open(() => solved);
    return opening instanceof Promise ? opening.then(lay) : lay();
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
    ...handlers,
    // Redo stays open after Game Over, as the way back to a later game.
    undo: (press) =>
      actions.status() === 'lost'
        ? announceRefusal(REFUSALS[actions.bar() ?? 'lost'])
        : session.handlers.undo?.(press),
    coach,
    check: () => checkMarks(world, session.consult),
    answer: () => showAnswer(world),
    review,
    mode: () => chooseMode(actions.state().mode === 'classic' ? 'relaxed' : 'classic'),
    letters: toggle('letters'),
    autoCross: toggle('autoCross'),
    timer: toggle('timer'),
    cycle: toggleHabits,
  };

  const inTurn =
    <Args extends unknown[]>(intent?: (...args: Args) => unknown) =>
    (...args: Args): void =>
      turns.take(() => intent?.(...args));

  return {
    session: {
      ...session,
      open: inTurn(session.open),
      openLevel: inTurn(session.openLevel),
      generate: inTurn(session.generate),
    },
    handlers: Object.fromEntries(
      Object.entries(intents).map(([id, intent]) => [id, intent && inTurn(intent)]),
    ),
    gestures: {
      ...gestures,
      tap: inTurn(gestures.tap),
      mark: inTurn(gestures.mark),
      drag: inTurn(gestures.drag),
    },
    bring: inTurn(bring),
    offer: offered && {
      accept() {
        setOffered(undefined);
        turns.take(() => layAloud(world, offered));
      },
      decline: () => setOffered(undefined),
    },
    chooseMode: inTurn(chooseMode),
  };
}
