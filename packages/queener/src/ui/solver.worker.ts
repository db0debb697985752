import { serve } from '@parlour/play/serve';
import { check, help, make } from '../game.ts';
import { findFault } from '../rules/analyse.ts';
import { findMistake } from '../rules/coach/advise.ts';
import { makeDrill } from '../rules/coach/drill.ts';
import { review } from '../rules/coach/review.ts';
import { solutionWith } from '../rules/solver/solve.ts';

const solver = {
  ...make,
  check: check.puzzle,
  ...help,
  findFault,
  findMistake,
  makeDrill,
  review,
  solutionWith,
};
export type Solver = typeof solver;

serve(solver, self);
