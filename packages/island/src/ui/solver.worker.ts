import { expose, type Endpoint } from 'comlink';
import { daily, generate } from '../content/endless.ts';
import { plan } from '../rules/planner/plan.ts';

const solver = { daily, generate, plan };

export type Solver = typeof solver;

expose(solver, self as Endpoint);
