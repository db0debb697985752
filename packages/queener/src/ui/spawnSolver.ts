import type { Remote } from 'comlink';
import type { Solver } from './solver.worker.ts';

export type SolverJob<Answer> = (solver: Remote<Solver>) => Promise<Answer>;

export const spawnSolver = (): Worker =>
  new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
