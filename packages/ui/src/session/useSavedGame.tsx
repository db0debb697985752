import { addRound, currentRound, fingerprint, isInputError, type Day } from '@parlour/play';
import type { GameHistory } from '@parlour/play/ecs';
import { recordResult, type Result, type Saves } from '@parlour/play/storage';
import { useWorld } from 'koota/react';
import { startTransition, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { announce } from '../feedback/announce.ts';
import { Alert } from '../primitives/Alert.tsx';
import { autosave } from './autosave.ts';
import { visitOf, type Openers } from './visit.ts';

/** Define it once, at module level. */
export interface SavedGameSpec<Setup, State, Move, Ledger> extends Openers<Setup> {
  history: GameHistory<Setup, State, Move, Ledger>;
  saves: Saves<Setup, Move, Ledger>;
}

export interface SavedGame<Setup> {
  /** The date, if this is a daily. */
  day?: Day;
  /** Why the link could not be opened, for the frame's `alert`. */
  alert: ReactNode;
  /** Starts a new game in the main save, leaving any link or daily. */
  begin(setup: Setup): void;
  /** Files a win under the daily, else the level, else the board. True for a new personal best. */
  recordWin(solved: { levelId?: string; board: string }, result: Result): boolean;
}

interface Opened {
  address: string;
  isVisit: boolean;
  day?: Day;
  problem?: string;
}

/** Opens what the address asks for into the world, and autosaves it. Null until there is a board. */
export function useSavedGame<Setup, State, Move, Ledger>(
  spec: SavedGameSpec<Setup, State, Move, Ledger>,
): SavedGame<Setup> | null {
  const { history, saves } = spec;
  const world = useWorld();
  const address = useSearch();
  const [opened, setOpened] = useState<Opened>();
  const hasLeftLink = useRef(false);

  // The view is drawn afresh at a new address, which wipes whatever it had just said.
  useEffect(() => {
    if (!opened || !hasLeftLink.current) return;
    hasLeftLink.current = false;
    setTimeout(() => announce('A new game. Undo brings back the one that you had saved.'));
  }, [opened]);

  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    let isWanted = true;
    const visit = visitOf(address, spec);

    function open(slot: string | undefined, setup: Setup, about?: Partial<Opened>): void {
      if (!isWanted) return;
      stop = autosave(world, spec.history, spec.saves.slot(slot), setup);
      // As a transition, a large board is drawn in short tasks.
      startTransition(() => setOpened({ address, isVisit: slot !== undefined, ...about }));
    }

    function openMainInstead(error: unknown): void {
      const cause = isInputError(error)
        ? error.message
        : 'Part of the game could not be loaded; reload to try again.';
      open(undefined, spec.first(), { problem: `That link could not be opened. ${cause}` });
    }

    const saved = visit && spec.saves.slot(visit.slot).read();
    if (!visit) open(undefined, spec.first());
    else if (saved) open(visit.slot, currentRound(saved).setup, { day: visit.day });
    else {
      // Deferred, so that an effect undone at once, as StrictMode does, starts no worker.
      queueMicrotask(() => {
        if (isWanted)
          visit.open().then((setup) => open(visit.slot, setup, { day: visit.day }), openMainInstead);
      });
    }

    return () => {
      isWanted = false;
      stop?.();
    };
  }, [world, spec, address]);

  if (opened?.address !== address) return null;
  const { day, isVisit, problem } = opened;
  return {
    day,
    alert: problem && (
      <Alert onDismiss={() => navigate(location.pathname, { replace: true })}>{problem}</Alert>
    ),
    begin(setup) {
      if (isVisit) saves.slot().update((timeline) => addRound(timeline, setup, history.freshLedger(setup)));
      else history.actions(world).begin(setup);
      if (!isVisit && !problem) return;
      hasLeftLink.current = true;
      navigate(location.pathname);
    },
    recordWin({ levelId, board }, result) {
      const ownId = levelId ? `level:${levelId}` : `board:${fingerprint(board)}`;
      return recordResult(saves.game, day ? `daily:${day}` : ownId, result);
    },
  };
}
