import { expose, type Endpoint } from 'comlink';
import { advise, daily, generate, hint } from '../rules/index.ts';

const solver = { advise, daily, generate, hint };

export type Solver = typeof solver;

expose(solver, self as Endpoint);
