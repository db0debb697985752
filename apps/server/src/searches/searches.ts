import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Terms } from '@parlour/play';
import { Refusal } from '@parlour/protocol';
import { gameOf } from '../games.ts';
import { search as searchHere, WORKER, type Finding, type Search } from './worker.ts';

/** Runs searches away from the thread that answers requests. */
export interface Searches {
  run(...search: Search): Promise<Terms>;
  close(): void;
}

/** A thread costs tens of megabytes, and most hours have no use for one. */
const IDLE_MS = 3000;

/** Source needs the loader that tests and benchmarks use. */
const execArgv = WORKER.endsWith('.ts')
  ? ['--import', new URL(/* @vite-ignore */ '../../../../tooling/run-source.js', WORKER).href]
  : [];

/** One at a time, in order. */
function createLane(): Searches {
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let [isBusy, isClosed] = [false, false];

  function rest(): void {
    void worker?.terminate();
    worker = undefined;
  }

  async function find(search: Search): Promise<Terms> {
    clearTimeout(idle);
    isBusy = true;
    worker ??= new Worker(new URL(WORKER), { workerData: WORKER, execArgv });
    worker.postMessage(search);
    try {
      const [finding] = (await once(worker, 'message').catch((error: unknown) => {
        rest();
        throw error;
      })) as Finding[];
      if ('terms' in finding) return finding.terms;
      throw 'fact' in finding ? new Refusal(finding.fact, finding.status) : new Error(finding.failure);
    } finally {
      isBusy = false;
      idle = setTimeout(rest, isClosed ? 0 : IDLE_MS);
    }
  }

  return {
    run(...search) {
      const found = queue.then(() => find(search));
      queue = found.catch(() => {});
      return found;
    },
    close() {
      isClosed = true;
      clearTimeout(idle);
      if (!isBusy) rest();
    },
  };
}

/** Each kind has its own thread, so that a race never waits for a daily. */
export function createSearches(): Searches {
  const lanes = { daily: createLane(), puzzle: createLane(), solution: createLane() };
  return {
    run: (...search) => lanes[search[0]].run(...search),
    close: () => Object.values(lanes).forEach((lane) => lane.close()),
  };
}

/** Gives the least score that a solution allows, or throws its game's refusal. Most need no thread. */
export async function checkSolution(
  searches: Searches,
  game: string,
  terms: Terms,
  claimed: unknown,
): Promise<number> {
  const search: Search = ['solution', game, { terms, claimed }];
  return Number((gameOf(game).check?.isSlow ? await searches.run(...search) : searchHere(search)).least);
}
