import { serve } from '@parlour/play/serve';
import { help, make } from '../game.ts';
import { advise } from '../rules/solver/hint.ts';

const solver = { ...make, next: help.next, advise };
export type Solver = typeof solver;

serve(solver, self);
