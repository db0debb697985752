import { InputError } from '@parlour/play';
import { Opened, type Keeper } from '@parlour/play/session';
import { levelId, progressOf } from '@parlour/play/storage';
import { useWorld } from 'koota/react';
import { startTransition, useLayoutEffect, useState, type ReactNode } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { Alert } from '../primitives/Alert.tsx';
import type { WorkerTask } from '../session/useWorker.tsx';
import { checkDay, doorOf, openLink, readingsOf } from './address.ts';
import type { GameDefinition } from './defineGame.ts';
import { describeBadLink } from './words.ts';

interface Opening {
  /** The address's query, without what a page or a sentence stuck to it. */
  params: URLSearchParams;
  /** Why the link could not be opened. */
  alert: ReactNode;
}

/** Opens what the address asks for into the world. Null until there is a puzzle in it. */
export function useOpening<Setup, Move, Ledger, Api, Found>(
  game: GameDefinition<Setup, Move, Ledger, Api, Found>,
  keeper: Keeper<Setup>,
  { run, cancel }: WorkerTask<Api>,
): Opening | null {
  const world = useWorld();
  const address = useSearch();
  const [opened, setOpened] = useState<{ address: string; params: URLSearchParams; problem?: string }>();

  useLayoutEffect(() => {
    game.saves.upgrade();
    return keeper.close;
  }, [game, keeper]);

  useLayoutEffect(() => {
    const [params] = readingsOf(address);
    const door = doorOf(params, game);
    let isWanted = true;

    function arrive(problem?: string): void {
      game.onOpened?.(world);
      // As a transition, a large board is drawn in short tasks.
      startTransition(() => setOpened({ address, params, problem }));
    }

    /** With the last puzzle cleared away, the first level still unsolved takes its place. */
    function resume(problem?: string): void {
      if (keeper.resume()) return arrive(problem);
      const progress = progressOf(game.saves.game).read();
      const unsolved = game.levels?.find(({ id }) => !progress[levelId(id)]);
      const start = (setup: Setup): void => void (keeper.resume(setup) && arrive(problem));
      if (!unsolved || unsolved === game.levels?.[0]) start(game.first());
      else later(() => run('Opening', unsolved.open, start, () => start(game.first())));
    }

    // Deferred, so that an effect undone at once, as StrictMode does, starts no worker.
    const later = (work: () => unknown): void => queueMicrotask(() => isWanted && work());

    /** Commands' way to a level of another game. It is the same as choosing it in Levels. */
    function goToLevel(id: string): void {
      const level = game.levels?.find((each) => each.id === id);
      if (!level) return resume(describeBadLink(new InputError(`There is no level “${id.slice(0, 40)}”.`)));
      keeper.resume();
      void run(
        'Opening',
        level.open,
        (setup) => {
          if (world.get(Opened)?.slot !== levelId(id)) keeper.go(setup);
          navigate(location.pathname, { replace: true });
        },
        (error) => resume(describeBadLink(error)),
      );
    }

    const level = params.get('level');
    if (!door && level !== null) later(() => goToLevel(level));
    else if (!door) resume();
    else if (keeper.visit(door)) arrive();
    else
      later(() =>
        run(
          'Opening',
          (solver) => {
            if ('link' in door || !game.daily)
              return openLink(address, (reading) => game.link(reading, solver));
            checkDay(door.day);
            return game.daily(door.day, solver);
          },
          (setup) => void (keeper.visit(door, setup) && arrive()),
          (error) => resume(describeBadLink(error)),
        ),
      );

    return () => {
      isWanted = false;
      if (door) cancel();
    };
  }, [world, game, keeper, address, run, cancel]);

  if (!opened) return null;
  const problem = opened.address === address && opened.problem;
  return {
    params: opened.params,
    alert: problem && (
      <Alert onDismiss={() => navigate(location.pathname, { replace: true })}>{problem}</Alert>
    ),
  };
}
