import { serve } from '@parlour/play/serve';
import { help, make } from '../game.ts';

const solver = { ...make, ...help };
export type Solver = typeof solver;

serve(solver, self);
