import { InputError } from '@parlour/play';
import { Opened, SKETCH, type Door, type Keeper } from '@parlour/play/session';
import { countSolved, levelId, progressOf } from '@parlour/play/storage';
import { useWorld } from 'koota/react';
import {
  startTransition,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
  type ReactNode,
} from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { Alert } from '../primitives/Alert.tsx';
import type { WorkerTask } from '../session/useWorker.tsx';
import type { Job } from '../session/worker.ts';
import { checkDay, doorOf, openLink, readingsOf } from './address.ts';
import { welcome } from './arrival.ts';
import { ContestContext } from './contest.ts';
import type { GameDefinition } from './defineGame.ts';
import type { Levels } from './levels.ts';
import { describeBadLink } from './words.ts';

interface Opening {
  /** The address's query, without what a page or a sentence stuck to it. */
  params: URLSearchParams;
  /** Why the link could not be opened. */
  alert: ReactNode;
}

interface Arrival {
  address: string;
  params: URLSearchParams;
  problem?: string;
  onDrawn?(): void;
}

/** Opens what the address asks for into the world. Null until there is a puzzle in it. */
export function useOpening<Setup, Move, Ledger, Api, Found>(
  game: GameDefinition<Setup, Move, Ledger, Api, Found>,
  levels: Levels<Setup, Api>,
  keeper: Keeper<Setup>,
  { run, cancel, warm, progress: slowJob }: WorkerTask<Api>,
): Opening | null {
  const world = useWorld();
  const search = useSearch();
  const { query: address = search, slot } = use(ContestContext) ?? {};
  const [opened, setOpened] = useState<Arrival>();
  useEffect(() => opened?.onDrawn?.(), [opened]);
  const isSlow = useEffectEvent(() => slowJob !== null);

  useLayoutEffect(() => {
    game.saves.upgrade();
    return keeper.close;
  }, [game, keeper]);

  useLayoutEffect(() => {
    const [params] = readingsOf(address);
    const door = slot ? { slot } : doorOf(params, game);
    let isWanted = true;

    let left = world.get(Opened)?.slot;

    function arrive(problem?: string): void {
      // The page's first puzzle is introduced by the board, as it takes the focus.
      if (left && left !== world.get(Opened)?.slot) welcome(game, world);
      else game.onOpened?.(world);
      // As a transition, a large board is drawn in short tasks.
      startTransition(() => setOpened({ address, params, problem }));
    }

    /** A sketch cannot be played, so it must not outlast a wait that the player has cancelled. */
    function dropSketch(): void {
      if (!keeper.resume()) keeper.resume(game.first());
      welcome(game, world);
      navigate(location.pathname, { replace: true });
    }

    function open(
      job: Job<Api, Setup>,
      then: (setup: Setup) => void,
      fail: (error: unknown) => void,
      label = 'Opening',
    ): void {
      // Deferred, so that an effect undone at once, as StrictMode does, starts no worker.
      queueMicrotask(async () => {
        if (!isWanted) return;
        let hasFailed = false;
        await run(
          label,
          job,
          (setup) => void (isWanted && then(setup)),
          (error) => {
            hasFailed = true;
            fail(error);
          },
        );
        if (isWanted && !hasFailed && world.get(Opened)?.slot === SKETCH) dropSketch();
      });
    }

    /** With the last puzzle cleared away, the first level still unsolved takes its place. */
    function resume(problem?: string): void {
      if (keeper.resume()) return arrive(problem);
      const progress = progressOf(game.saves.game).read();
      const start = (setup = game.first()): void => void (keeper.resume(setup) && arrive(problem));
      if (!game.levels || game.startsAtFirst || countSolved(progress, 'level') === 0) return start();
      const unsolved: Job<Api, Setup> = (solver) =>
        levels.having((list) => (list.find(({ id }) => !progress[levelId(id)]) ?? list[0]).open(solver));
      open(unsolved, start, () => start());
    }

    const refuse = (error: unknown): void => resume(describeBadLink(error));

    /** Commands' way to a level. It is the same as choosing it in Levels. */
    function goToLevel(id: string): void {
      const named: Job<Api, Setup> = (solver) =>
        levels.having((list) => {
          const level = list.find((each) => each.id === id);
          if (!level) throw new InputError(`There is no level “${id.slice(0, 40)}”.`);
          return level.open(solver);
        });
      function go(setup: Setup): void {
        if (!keeper.resume() || world.get(Opened)?.slot !== levelId(id)) keeper.go(setup);
        if (left && left !== levelId(id)) welcome(game, world);
        navigate(location.pathname, { replace: true });
      }
      open(named, go, refuse);
    }

    const asked: Job<Api, Setup> = (solver) => {
      if (!door || !('day' in door) || !game.daily)
        return openLink(address, (reading) => game.link(reading, solver));
      checkDay(door.day);
      return game.daily(door.day, solver);
    };

    /** Draws a linked board at once, and has it judged only then, as an answer would start the drawing again. */
    function drawThenJudge(link: Door, sketch: Setup): void {
      function accept(setup: Setup): void {
        keeper.visit(link, setup);
        // The sketch has been introduced. More is said only to end a wait, or of a game that was begun.
        if (isSlow() || game.saves.history.actions(world).round().played > 0) left = SKETCH;
        arrive();
      }
      function reject(error: unknown): void {
        left = SKETCH;
        refuse(error);
      }
      const judge = (): void => open(asked, accept, reject, 'Checking the board');
      keeper.sketch(sketch);
      queueMicrotask(() => isWanted && warm());
      startTransition(() => setOpened({ address, params, onDrawn: judge }));
    }

    const level = params.get('level');
    const sketch = !left && door && 'link' in door && game.sketch?.(params);
    if (door && keeper.visit(door)) arrive();
    else if (door && sketch) drawThenJudge(door, sketch);
    else if (door) open(asked, (setup) => keeper.visit(door, setup) && arrive(), refuse);
    else if (level !== null) goToLevel(level);
    else resume();

    return () => {
      isWanted = false;
      if (door) cancel();
    };
  }, [world, game, levels, keeper, address, slot, run, cancel, warm]);

  if (!opened) return null;
  const problem = opened.address === address && opened.problem;
  return {
    params: opened.params,
    alert: problem && (
      <Alert onDismiss={() => navigate(location.pathname, { replace: true })}>{problem}</Alert>
    ),
  };
}
