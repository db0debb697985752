import { t } from '@lingui/core/macro';
import {
  checkOptions,
  dailyRequest,
  inputError,
  isDamaged,
  isSame,
  openLink,
  readingsOf,
  type Kind,
  type Make,
  type Request,
} from '@parlour/play';
import { Opened, Verdict, type Door, type Keeper } from '@parlour/play/session';
import {
  countSolved,
  coverOf,
  dailyId,
  isUnfinished,
  levelId,
  placeOf,
  progressOf,
  slotAt,
} from '@parlour/play/storage';
import { causeOf } from '@parlour/play/words';
import type { Remote } from 'comlink';
import { useWorld } from 'koota/react';
import { startTransition, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { NOT_LOADED } from '../lazyPart.tsx';
import { Alert } from '../primitives/controls.tsx';
import type { WorkerTask } from '../session/useWorker.tsx';
import type { Job } from '../session/worker.ts';
import { freshSeed } from '../session/world.tsx';
import { checkDay, doorOf } from './address.ts';
import type { Levels } from './levels.ts';
import type { Level, View } from './view.ts';
import { welcome } from './words.ts';

type Api = Required<Make<unknown>>;

/** A puzzle to open in place of the address's, and the slot to keep it in. */
export interface Errand {
  query: string;
  slot: string;
  /** The puzzle itself, where no query need be read for it. */
  setup?: unknown;
  /** A game that is won opens as it was left. */
  keepsWin?: boolean;
}

interface Opening {
  /** The address's query, without what a page or a sentence stuck to it. */
  params: URLSearchParams;
  /** Why the link could not be opened. */
  alert: ReactNode;
}

/** The state of a history entry that shows the game's place as it is, even if that is won. */
export const RETURN = { isReturn: true };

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
  const { query: address = search, slot, setup: inHand, keepsWin } = errand ?? {};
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
      else if (!keepsWin || world.get(Verdict)?.status !== 'won') view.onOpened?.(world);
      // As a transition, a large board is drawn in short tasks.
      startTransition(() =>
        setOpened({ address, params: problem ? new URLSearchParams() : params, problem }),
      );
    }

    function open<Found>(
      job: Job<Api, Found>,
      then: (found: Found) => void,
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

    /** Past a puzzle that was won: to one left unfinished, another of its kind, or the next level unsolved. */
    function goOn(won: string, kind?: Kind): void {
      const { game } = saves;
      const stay = (): void => void (keeper.resume() && arrive());
      const begun = placeOf(game)
        .read()
        .trail.findLast((each) => isUnfinished(coverOf(game, each)));
      if (begun && keeper.goTo(begun)) return arrive();
      if (view.startsAtFirst) return stay();
      if (kind && options) {
        const request = (): Request => checkOptions(options, { ...kind, seed: freshSeed() });
        return open(
          (solver) => solver.generate(request()),
          (setup) => {
            keeper.go(adapt(setup), kind);
            arrive();
          },
          stay,
        );
      }
      const progress = progressOf(game).read();
      const unsolvedIn = (list: readonly Level<unknown>[]): unknown =>
        [...list.slice(list.findIndex(({ id }) => id === won) + 1), ...list].find(({ id }) => !progress[id])
          ?.setup;
      open(
        () => levels.having(unsolvedIn),
        (setup) => (setup && keeper.resume(adapt(setup)) ? arrive() : stay()),
        stay,
      );
    }

    /** With the last puzzle cleared away, the first level still unsolved takes its place. */
    function resume(problem?: string): void {
      const last = slotAt(placeOf(saves.game).read());
      const cover = last === undefined ? undefined : coverOf(saves.game, last);
      if (last && cover?.status === 'won' && !problem && last !== left && !history.state?.isReturn)
        return goOn(last, cover.kind);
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
        if (!keeper.resume() || world.get(Opened)?.slot !== id || world.get(Verdict)?.status === 'won')
          keeper.go(adapt(setup));
        if (left && left !== id) welcome(view, world);
        forgetQuery();
      }
      const among = (list: readonly Level<unknown>[]): unknown =>
        [...list, ...levels.retired].find((level) => level.id === id)?.setup;
      open(() => levels.having(among), go, refuse);
    }

    /** The puzzle, and the door that it turns out to have come by. */
    async function asked(solver: Remote<Api>, by: Door): Promise<[Door, unknown]> {
      async function daily(day: string, stars?: number): Promise<unknown> {
        checkDay(day);
        if (!options?.daily) return undefined;
        const request = dailyRequest(options, day, stars);
        return adapt((await view.knownDaily?.(day)) ?? (await solver.generate(request)));
      }
      if ('day' in by) return [by, await daily(by.day, by.stars)];
      const setup = await openLink(address, async (reading) =>
        adapt(await solver.read(String(reading)), reading),
      );
      const day = 'link' in by && view.dayClaimed?.(setup);
      const real = day && (await daily(day).catch(() => undefined));
      return day && real && isSame(puzzle.write(real), puzzle.write(setup)) ? [{ day }, real] : [by, setup];
    }

    const level = params.get('level');
    const visit = ([by, setup]: [Door, unknown]): void =>
      void saves.whenLoaded(
        'day' in by ? dailyId(by.day, by.stars) : saves.locate(setup).slot,
        () => isWanted && keeper.visit(by, setup) && arrive(),
      );
    const enter = (by: Door): void =>
      keeper.visit(by, inHand) ? arrive() : open((solver) => asked(solver, by), visit, refuse);
    if (isDamaged(params)) refuse(inputError({ code: 'damaged-link' }));
    else if (door)
      void saves.whenLoaded(
        'day' in door ? dailyId(door.day, door.stars) : (slot ?? ''),
        () => isWanted && enter(door),
      );
    else if (level !== null) goToLevel(level);
    else resume();
    return () => {
      isWanted = false;
      if (door) cancel();
    };
  }, [world, view, levels, keeper, address, slot, inHand, keepsWin, run, cancel]);

  // So that a reload or Back finds a win still there.
  useEffect(() => {
    if (opened && !history.state?.isReturn) history.replaceState({ ...history.state, ...RETURN }, '');
  }, [opened]);

  if (!opened) return null;
  const problem = opened.address === address && opened.problem;
  return { params: opened.params, alert: problem && <Alert onDismiss={forgetQuery}>{problem}</Alert> };
}
