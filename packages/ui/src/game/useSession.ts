import type { Day } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { createKeeper, Opened } from '@parlour/play/session';
import { dayOf, levelId, placeOf, type Kind } from '@parlour/play/storage';
import { useTrait, useWorld } from 'koota/react';
import { use, useMemo, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { freshSeed } from '../session/freshSeed.ts';
import { useWorker, type WorkerTask } from '../session/useWorker.tsx';
import type { Job } from '../session/worker.ts';
import { SiteContext } from '../site.ts';
import { useStore } from '../useStore.ts';
import { welcome } from './arrival.ts';
import type { GameDefinition, Level } from './defineGame.ts';
import type { Levels } from './levels.ts';
import { nextDaily } from './nextDaily.ts';
import { announceTravel } from './travel.ts';
import { useOpening } from './useOpening.tsx';
import { puzzleName, type Way } from './words.ts';

/** A promise while the worker is at it. */
type Done = void | Promise<void>;

/** A game as the kit runs it. */
export interface Session<Setup, Api = never> {
  game: Pick<
    GameDefinition<Setup, unknown, unknown, Api>,
    'keymap' | 'endless' | 'daily' | 'share' | 'settle'
  > & {
    saves: Pick<GameDefinition<Setup, unknown, unknown>['saves'], 'game' | 'title' | 'nameOf' | 'slot'>;
    words: Pick<GameDefinition<Setup, unknown, unknown>['words'], 'detail' | 'goal'>;
  };
  setup: Setup;
  slot: string;
  name: string;
  /** Undefined until they have loaded. */
  levels?: readonly Level<Setup, Api>[];
  /** The level, if this is one. */
  level?: Level<Setup, Api>;
  /** This is the puzzle that a newcomer sees. */
  isFirst: boolean;
  /** The date, if this is a daily. */
  day?: Day;
  /** The query of the link that it came by. Empty for any other door. */
  params: URLSearchParams;
  alert: ReactNode;
  worker: WorkerTask<Api>;
  /** Undo, redo, restart, hint and next. */
  handlers: Record<string, ((press: { held: boolean }) => Done) | undefined>;
  /** Goes on to the puzzle that the job gives. The one in play is kept. */
  open(job: Job<Api, Setup>, kind?: Kind): Done;
  openLevel(level: Level<Setup, Api>): Done;
  generate(kind: Kind, seed?: string): Done;
  resume(slot: string): void;
  /** Asks about the game as it stands. If that has changed by the time of the answer, `otherwise` runs instead. */
  consult<Answer>(job: Job<Api, Answer>, then: (answer: Answer) => Done, otherwise?: () => Done): Done;
}

/** Null until there is a puzzle in the world. */
export function useSession<Setup, Move, Ledger, Api, Found>(
  game: GameDefinition<Setup, Move, Ledger, Api, Found>,
  levelList: Levels<Setup, Api>,
): Session<Setup, Api> | null {
  const { saves, words, endless, hint: hinting } = game;
  const world = useWorld();
  const keeper = useMemo(
    () => createKeeper(world, saves, game.result, () => welcome(game, world)),
    [world, saves, game],
  );
  const worker = useWorker<Api>(game.spawnSolver);
  const opening = useOpening(game, levelList, keeper, worker);
  const levels = useStore(levelList);
  const firstSlot = useMemo(() => saves.locate(game.first()).slot, [saves, game]);
  const opened = useTrait(world, Opened);
  const played = useTrait(world, saves.history.Played);
  const { games } = use(SiteContext);
  const [, goToPage] = useLocation();
  if (!opening || !opened || !played) return null;

  const history = saves.history.actions(world);
  const actions = game.actions?.(world) ?? history;
  const nameNow = (): string => puzzleName(need(world, Opened).id, saves.nameOf(history.round().setup));

  function greet(): void {
    welcome(game, world);
    if (location.search) navigate(location.pathname);
  }

  const open = (job: Job<Api, Setup>, kind?: Kind): Done =>
    worker.run('Setting out the puzzle', job, (setup) => {
      keeper.go(setup, kind);
      greet();
    });

  function openLevel(level: Level<Setup, Api>): Done {
    if (need(world, Opened).slot !== levelId(level.id)) return open(level.open);
  }

  function generate(kind: Kind, seed = freshSeed()): Done {
    placeOf(saves.game).update((place) => ({ ...place, kind }));
    return endless && open((solver) => endless.generate({ ...kind, seed }, solver), kind);
  }

  function next(): Done {
    const { id, kind } = need(world, Opened);
    const day = dayOf(id);
    const dailyGames = games.flatMap((entry) => (entry.hasDaily ? entry.id : []));
    if (day) return goToPage(nextDaily(dailyGames, saves.game, day));
    return worker.run(
      'Setting out the puzzle',
      () => levelList.having((list) => list),
      (list) => {
        const at = list.findIndex((level) => levelId(level.id) === id);
        const following = at < 0 ? undefined : list[at + 1];
        if (following || !endless) return openLevel(following ?? list[0]);
        return generate(kind ?? endless.like(history.round().setup));
      },
    );
  }

  function consult<Answer>(
    job: Job<Api, Answer>,
    then: (answer: Answer) => Done,
    otherwise?: () => Done,
  ): Done {
    const { setup, moves, played: count } = history.round();
    return worker.run('Thinking', job, (answer) => {
      const now = history.round();
      return now.setup === setup && now.moves === moves && now.played === count
        ? then(answer)
        : otherwise?.();
    });
  }

  function hint(): Done {
    const refusal = history.status() === 'playing' ? hinting?.refusal?.(world) : 'The game is over.';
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
    const refusal = game.undoRefusal?.(world);
    if (refusal) return announceRefusal(refusal);
    const went = actions[way](held);
    const crosses = !went.ok && went.reason === 'nothing' && !held && keeper.cross(way === 'undo' ? -1 : 1);
    if (crosses) game.onOpened?.(world);
    announceTravel(way, crosses ? { ok: true, move: null } : went, (move) =>
      move === null ? `${nameNow()}. ${words.standing(world)}` : words.move(world, move),
    );
  }

  return {
    game: game as Session<Setup, Api>['game'],
    setup: history.round().setup,
    slot: opened.slot,
    name: nameNow(),
    levels,
    level: levels?.find(({ id }) => levelId(id) === opened.id),
    isFirst: opened.slot === firstSlot,
    day: dayOf(opened.id),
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
          ? announce(`Restarted. ${words.standing(world)}`, { sound: 'undo' })
          : announce('This is the start already.'),
      hint: hinting && hint,
      next: game.levels || endless ? next : undefined,
    },
  };
}
