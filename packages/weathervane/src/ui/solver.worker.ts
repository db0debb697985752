import { expose, type Endpoint } from 'comlink';
import { daily, generate, hint, levelFrom } from '../rules/index.ts';

const solver = { daily, generate, hint, levelFrom };

export type Solver = typeof solver;

expose(solver, self as Endpoint);
