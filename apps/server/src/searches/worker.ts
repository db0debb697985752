// The searches that a request can ask for. Run as a worker, this file answers them.
import { parentPort, workerData } from 'node:worker_threads';
import { termsOf, type Day, type Terms } from '@parlour/play';
import { Refusal } from '@parlour/protocol';
import { byRulesOf } from '../api/refusals.ts';
import { gameOf } from '../games.ts';

const SEARCHES = {
  daily(game: string, day: Day): Terms {
    const { puzzle, options, make } = gameOf(game);
    return termsOf(puzzle, options?.daily && make.generate?.(options.daily(day)));
  },
  puzzle: (game: string, terms: Terms): Terms => byRulesOf(gameOf(game), (check) => check.puzzle(terms)),
  solution: (game: string, { terms, claimed }: { terms: Terms; claimed: unknown }): Terms => ({
    ...terms,
    least: byRulesOf(gameOf(game), (check) => check.solution(terms, claimed)),
  }),
};

export type Search = {
  [Name in keyof typeof SEARCHES]: [Name, ...Parameters<(typeof SEARCHES)[Name]>];
}[keyof typeof SEARCHES];

export type Finding = { terms: Terms } | Pick<Refusal, 'fact' | 'status'> | { failure: string };

export const search = ([name, game, given]: Search): Terms => SEARCHES[name](game, given as never);

function findingOf(asked: Search): Finding {
  try {
    return { terms: search(asked) };
  } catch (error) {
    return error instanceof Refusal ? { fact: error.fact, status: error.status } : { failure: String(error) };
  }
}

/** Where this file is, as source or in a build. */
export const WORKER = import.meta.url;

if (workerData === WORKER)
  parentPort?.on('message', (asked: Search) => parentPort?.postMessage(findingOf(asked)));
