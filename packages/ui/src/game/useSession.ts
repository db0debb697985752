import { t } from '@lingui/core/macro';
import { checkOptions, type Kind, type Make } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { createKeeper, Opened } from '@parlour/play/session';
import { dayOf, placeOf, resultOf, starsOf } from '@parlour/play/storage';
import { FULL_STOP } from '@parlour/play/words';
import { useTrait, useWorld } from 'koota/react';
import { use, useMemo, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { useWorker } from '../session/useWorker.tsx';
import type { Job } from '../session/worker.ts';
import { freshSeed } from '../session/world.tsx';
import { SiteContext } from '../site.ts';
import { useStore } from '../watch.ts';
import { nextDaily, type NextDaily } from './daily.tsx';
import type { Levels } from './levels.ts';
import { whyHandlers } from './ShowWhy.tsx';
import { useOpening, type Errand } from './useOpening.tsx';
import type { Done, Level, Session, View } from './view.ts';
import { announceTravel, puzzleName, welcome, type Way } from './words.ts';

type Api = Required<Make<unknown>>;

/** Until there is a puzzle in the world, there is only the progress of a slow wait for one. */
export function useSession(
  view: View,
  levelList: Levels,
  errand?: Errand,
): Session<unknown, Api> | { wait: ReactNode } {
  const { saves, words, options, hint: hinting, adapt = (setup) => setup } = view;
  const world = useWorld();
  const keeper = useMemo(
    () => createKeeper(world, saves, () => welcome(view, world), view.options),
    [world, saves, view],
  );
  const worker = useWorker(view.solver as Api, words.explain);
  const opening = useOpening(view, levelList, keeper, worker, errand);
  const levels = useStore(levelList);
  const firstSlot = useMemo(() => saves.locate(view.puzzle.first).slot, [saves, view]);
  const opened = useTrait(world, Opened);
  const played = useTrait(world, saves.history.Played);
  const { games } = use(SiteContext);
  const [, goToPage] = useLocation();
  const [hasTravelled, setTravelled] = useState(false);
  if (!opening || !opened || !played) return { wait: worker.progress };

  const history = saves.history.actions(world);
  const actions = view.actions?.(world) ?? history;
  const nameNow = (): string => puzzleName(need(world, Opened).id, saves.nameOf(history.round().setup));

  function greet(): void {
    welcome(view, world);
    if (location.search) navigate(location.pathname);
  }

  const open = (job: Job<Api, unknown>, kind?: Kind): Done =>
    worker.run(t`Setting out the puzzle`, job, (setup) =>
      saves.whenLoaded(saves.locate(setup).slot, () => {
        keeper.go(adapt(setup), kind);
        greet();
      }),
    );

  function openLevel({ id, setup }: Level<unknown>): Done {
    if (need(world, Opened).slot !== id || history.status() === 'won') return open(() => setup);
  }

  function generate(kind: Kind, seed = freshSeed()): Done {
    placeOf(saves.game).update((place) => ({ ...place, kind }));
    return options && open((solver) => solver.generate(checkOptions(options, { ...kind, seed })), kind);
  }

  const day = dayOf(opened.id);
  const dailyAfter = (id: string): NextDaily =>
    nextDaily(
      games.filter(({ offers }) => offers.includes('daily')),
      saves.game,
      // The daily with stars is another puzzle than that day's first.
      starsOf(id) ? undefined : dayOf(id),
    );

  function next(): Done {
    const { id, kind } = need(world, Opened);
    if (dayOf(id)) return goToPage(dailyAfter(id).path);
    return worker.run(
      t`Setting out the puzzle`,
      () => levelList.having((list) => list),
      (list) => {
        const at = list.findIndex((level) => level.id === id);
        const isRetired = levelList.retired.some((level) => level.id === id);
        const following =
          at >= 0 ? list[at + 1] : list.find((level) => isRetired && !resultOf(saves.game, level.id));
        if (following || !options) return openLevel(following ?? list[0]);
        return generate(kind ?? options.like(history.round().setup));
      },
    );
  }

  function consult<Answer>(
    job: Job<Api, Answer>,
    then: (answer: Answer) => Done,
    otherwise?: () => Done,
  ): Done {
    const { setup, moves, played: count } = history.round();
    return worker.run(t`Thinking`, job, (answer) => {
      const now = history.round();
      return now.setup === setup && now.moves === moves && now.played === count
        ? then(answer)
        : otherwise?.();
    });
  }

  function hint(): Done {
    const refusal = history.status() === 'playing' ? hinting?.refusal?.(world) : t`The game is over.`;
    if (refusal || !hinting) return announceRefusal(refusal ?? '');
    return consult(
      (solver) => hinting.find(world, solver),
      (found) => {
        const cost = hinting.cost(found);
        if (cost) history.amend(cost);
        hinting.give(world, found);
      },
    );
  }

  /** Past its first move, undo goes back to the puzzle before, which takes back a new game. */
  function travel(way: Way, held: boolean): void {
    const refusal = view.undoRefusal?.(world);
    if (refusal) return announceRefusal(refusal);
    const went = actions[way](held);
    const crosses = !went.ok && went.reason === 'nothing' && !held && keeper.cross(way === 'undo' ? -1 : 1);
    if (crosses) view.onOpened?.(world);
    if (went.ok || crosses) setTravelled(true);
    announceTravel(way, crosses ? { ok: true, move: null } : went, (move) =>
      move === null ? `${nameNow()}${FULL_STOP} ${words.standing(world)}` : words.move(world, move),
    );
  }

  return {
    view,
    setup: history.round().setup,
    slot: opened.slot,
    name: nameNow(),
    levels,
    level: levels?.find(({ id }) => id === opened.id),
    isFirst: opened.slot === firstSlot,
    hasUndone:
      hasTravelled ||
      played.current < played.rounds.length - 1 ||
      history.round().played < history.round().moves.length,
    onward: day && history.status() === 'won' ? t`Next daily: ${dailyAfter(opened.id).name}` : undefined,
    day,
    stars: starsOf(opened.id),
    params: opened.isVisit ? opening.params : new URLSearchParams(),
    alert: opening.alert,
    worker,
    open,
    openLevel,
    generate,
    consult,
    resume(slot) {
      if (slot !== need(world, Opened).slot && keeper.goTo(slot)) greet();
    },
    handlers: {
      undo: ({ held }) => travel('undo', held),
      redo: ({ held }) => travel('redo', held),
      restart: () =>
        actions.restart()
          ? announce(t`Restarted. ${words.standing(world)}`, { sound: 'undo' })
          : announce(t`This is the start already.`),
      hint: hinting && hint,
      other: opened.hasOther ? () => void (keeper.swap() && welcome(view, world)) : undefined,
      next: view.puzzle.levels || options ? next : undefined,
      ...(view.why && whyHandlers(world, view.why)),
    },
  };
}
