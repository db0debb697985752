import { serve } from '@parlour/play/serve';
import { check, help, make } from '../game.ts';
import { advise } from '../rules/solver/hint.ts';

const solver = { ...make, check: check.puzzle, solve: help.solve, next: help.next, advise };
export type Solver = typeof solver;

serve(solver, self);
