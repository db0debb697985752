import { serve } from '@parlour/play/serve';
import { check, help, make } from '../game.ts';

const solver = { ...make, check: check.puzzle, ...help };
export type Solver = typeof solver;

serve(solver, self);
