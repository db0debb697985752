import { t } from '@lingui/core/macro';
import { inputError, type Make } from '@parlour/play';
import { Opened, type Door, type Keeper } from '@parlour/play/session';
import { countSolved, dailyId, levelId, progressOf } from '@parlour/play/storage';
import { causeOf } from '@parlour/play/words';
import { useWorld } from 'koota/react';
import { startTransition, useLayoutEffect, useState, type ReactNode } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { NOT_LOADED } from '../lazyPart.tsx';
import { Alert } from '../primitives/controls.tsx';
import type { WorkerTask } from '../session/useWorker.tsx';
import type { Job } from '../session/worker.ts';
import { checkDay, doorOf, openLink, readingsOf } from './address.ts';
import type { Levels } from './levels.ts';
import type { View } from './view.ts';
import { welcome } from './words.ts';

type Api = Required<Make<unknown>>;

/** A puzzle to open in place of the address's, and the slot to keep it in. */
export interface Errand {
  query: string;
  slot: string;
}

interface Opening {
  /** The address's query, without what a page or a sentence stuck to it. */
  params: URLSearchParams;
  /** Why the link could not be opened. */
  alert: ReactNode;
}

const forgetQuery = (): void => navigate(location.pathname, { replace: true });

/** Opens what the address asks for into the world. Null until there is a puzzle in it. */
export function useOpening(
  view: View,
  levels: Levels,
  keeper: Keeper<unknown>,
  { run, cancel }: WorkerTask<Api>,
  errand?: Errand,
): Opening | null {
  const world = useWorld();
  const search = useSearch();
  const { query: address = search, slot } = errand ?? {};
  const [opened, setOpened] = useState<{ address: string; params: URLSearchParams; problem?: string }>();

  useLayoutEffect(() => {
    view.saves.upgrade();
    return keeper.close;
  }, [view, keeper]);

  useLayoutEffect(() => {
    const { puzzle, options, saves, adapt = (setup) => setup } = view;
    const [params] = readingsOf(address);
    const door = slot ? { slot } : doorOf(params, view);
    const left = world.get(Opened)?.slot;
    let isWanted = true;

    function arrive(problem?: string): void {
      // The page's first puzzle is introduced by the board, as it takes the focus.
      if (left && left !== world.get(Opened)?.slot) welcome(view, world);
      else view.onOpened?.(world);
      // As a transition, a large board is drawn in short tasks.
      startTransition(() => setOpened({ address, params, problem }));
    }

    function open(
      job: Job<Api, unknown>,
      then: (setup: unknown) => void,
      fail: (error: unknown) => void,
    ): void {
      // Deferred, so that an effect undone at once, as StrictMode does, starts no worker.
      queueMicrotask(async () => {
        if (!isWanted) return;
        let isCancelled = true;
        const settling =
          <Value,>(go: (value: Value) => void) =>
          (value: Value): void => {
            isCancelled = false;
            if (isWanted) go(value);
          };
        await run(t`Opening`, job, settling(then), settling(fail));
        // With no puzzle in the world, a cancelled wait would leave an empty page.
        if (isWanted && isCancelled && !left) (door && !slot ? forgetQuery : resume)();
      });
    }

    /** With the last puzzle cleared away, the first level still unsolved takes its place. */
    function resume(problem?: string): void {
      if (keeper.resume()) return arrive(problem);
      const progress = progressOf(view.saves.game).read();
      const start = (setup = puzzle.first): void => void (keeper.resume(adapt(setup)) && arrive(problem));
      if (view.startsAtFirst || countSolved(progress, 'level') === 0) return start();
      open(
        () => levels.having((list) => list.find(({ id }) => !progress[id])?.setup),
        start,
        () => start(),
      );
    }

    const refuse = (error: unknown): void =>
      resume(t`That link could not be opened. ${causeOf(error, view.words.explain) ?? NOT_LOADED}`);

    /** Commands' way to a level. It is the same as choosing it in Levels. */
    function goToLevel(given: string): void {
      const id = levelId(given);
      function go(setup: unknown): void {
        if (!setup) return refuse(inputError({ code: 'no-level', given }));
        if (!keeper.resume() || world.get(Opened)?.slot !== id) keeper.go(adapt(setup));
        if (left && left !== id) welcome(view, world);
        forgetQuery();
      }
      open(() => levels.having((list) => list.find((level) => level.id === id)?.setup), go, refuse);
    }

    const asked: Job<Api, unknown> = async (solver) => {
      if (!door || !('day' in door) || !options?.daily)
        return openLink(address, async (reading) => adapt(await solver.read(String(reading)), reading));
      checkDay(door.day);
      return adapt(await solver.generate(options.daily(door.day)));
    };

    const level = params.get('level');
    const visit = (by: Door, setup: unknown): void =>
      void saves.whenLoaded(saves.locate(setup).slot, () => isWanted && keeper.visit(by, setup) && arrive());
    const enter = (by: Door): void =>
      keeper.visit(by) ? arrive() : open(asked, (setup) => visit(by, setup), refuse);
    if (door)
      void saves.whenLoaded('day' in door ? dailyId(door.day) : (slot ?? ''), () => isWanted && enter(door));
    else if (level !== null) goToLevel(level);
    else resume();
    return () => {
      isWanted = false;
      if (door) cancel();
    };
  }, [world, view, levels, keeper, address, slot, run, cancel]);

  if (!opened) return null;
  const problem = opened.address === address && opened.problem;
  return { params: opened.params, alert: problem && <Alert onDismiss={forgetQuery}>{problem}</Alert> };
}
