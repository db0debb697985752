import { dailyName } from '@parlour/play';
import { callWorkerOnce, type SavedGameSpec } from '@parlour/ui';
import { FIRST_TABLE } from '../content/first.ts';
import { history, type Ledger, type Table } from '../ecs/history.ts';
import type { Move, State } from '../rules/index.ts';
import { saves } from './saves.ts';
import type { Solver } from './solver.worker.ts';
import { spawnSolver } from './spawnSolver.ts';

export const savedGame: SavedGameSpec<Table, State, Move, Ledger> = {
  history,
  saves,
  first: () => FIRST_TABLE,
  linkParams: ['board', 'swaps'],
  link: async (params) => (await import('./link.ts')).tableOfLink(params),
  daily: (day) =>
    callWorkerOnce<Solver, Table>(spawnSolver, async (solver) => ({
      ...(await solver.daily(day)),
      name: dailyName(day),
    })),
};
