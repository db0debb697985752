import { inputError, type Check, type Make } from '@parlour/play';
import { explainPack, openPuzzle, type PackPuzzle } from '@parlour/play/pack';
import { causeOf } from '@parlour/play/words';
import { use, useEffect, useMemo } from 'react';
import type { GamePage, Paper, View } from '../game/view.ts';
import { NOT_LOADED } from '../lazyPart.tsx';
import { createWorkerClient, type Job } from '../session/worker.ts';
import { loadGame, SiteContext, type GameEntry } from '../site.ts';

/** The solver of a game that offers `pack`. */
type Api = Required<Make<unknown>> & { check: Check['puzzle'] };

interface PackableGame {
  Page: GamePage;
  view: View;
  paper: Paper;
}

export interface OpenPuzzle extends PackableGame {
  puzzle: PackPuzzle;
  setup: unknown;
}

/** The games that a pack can hold, each with a worker that starts when it is first needed. */
export interface Workshop {
  games: GameEntry[];
  load(game: string): Promise<PackableGame>;
  /** It never settles if the workshop is stopped first. */
  ask<Value>(game: string, job: Job<Api, Value>): Promise<Value>;
  /** Reads and checks a puzzle, or throws its game's `InputError`. */
  open(puzzle: PackPuzzle): Promise<OpenPuzzle>;
  /** Why something failed. `game` words a fault of its own. */
  describe(error: unknown, game?: string): string;
  stop(): void;
}

/** A pack's page, its puzzles and its booklet each want the same ones, and reading one may mean solving it. */
const opened = new Map<string, Pick<OpenPuzzle, 'puzzle' | 'setup'>>();

function createWorkshop(catalogue: readonly GameEntry[]): Workshop {
  const games = catalogue.filter(({ offers }) => offers.includes('pack'));
  const views = new Map<string | undefined, View>();
  const clients = new Map<string, ReturnType<typeof createWorkerClient<Api>>>();

  async function load(game: string): Promise<PackableGame> {
    const entry = games.find(({ id }) => id === game);
    if (!entry) throw inputError({ code: 'bad-game', given: game, known: games.map(({ id }) => id) });
    const Page = await loadGame(entry);
    views.set(game, Page.view);
    return { Page, view: Page.view, paper: (await Page.view.paper?.())?.paper as Paper };
  }

  async function ask<Value>(game: string, job: Job<Api, Value>): Promise<Value> {
    const { view } = await load(game);
    const client = clients.get(game) ?? createWorkerClient(view.solver as Api);
    clients.set(game, client);
    const found = await client.watch(Promise.resolve(job(client.solver)).then((answer) => ({ answer })));
    return found ? found.answer : new Promise(() => {});
  }

  return {
    games,
    load,
    ask,
    async open({ title, ...untitled }) {
      const game = await load(untitled.game);
      const key = JSON.stringify(untitled);
      const found =
        opened.get(key) ??
        (await ask(untitled.game, ({ read, check }) =>
          openPuzzle({ puzzle: game.view.puzzle, read, check }, untitled),
        ));
      opened.set(key, found);
      return { ...game, setup: found.setup, puzzle: { ...found.puzzle, ...(title && { title }) } };
    },
    describe: (error, game) =>
      causeOf(
        error,
        explainPack((id = game) => views.get(id)?.words.explain),
      ) ?? NOT_LOADED,
    stop: () => clients.forEach((client) => client.stop()),
  };
}

/** Its workers end with the view. */
export function useWorkshop(): Workshop {
  const { games } = use(SiteContext);
  const workshop = useMemo(() => createWorkshop(games), [games]);
  useEffect(() => workshop.stop, [workshop]);
  return workshop;
}
