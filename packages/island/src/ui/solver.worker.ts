import { serve } from '@parlour/play/serve';
import { findRemedy } from '../ecs/remedy.ts';
import { readTown } from '../ecs/town-text.ts';
import { check, help, make } from '../game.ts';

const solver = { ...make, check: check.puzzle, ...help, readTown, findRemedy };
export type Solver = typeof solver;

serve(solver, self);
