import { dailyName, type Day } from '@parlour/play';
import { expose, type Endpoint } from 'comlink';
import { LEVELS } from '../content/levels.ts';
import { makeDrill } from '../rules/coach/drill.ts';
import { review } from '../rules/coach/review.ts';
import {
  advise,
  analyse,
  daily,
  formatBoard,
  generate,
  readBoard,
  solutionWith,
  type BoardRequest,
} from '../rules/index.ts';
import type { SolvedBoard } from '../rules/play/game.ts';
import { findFault, solveForPlay } from '../rules/analyse.ts';

/** Reads a board in any form. One that is a level is known by its name, and counts as that level. */
function open(text: string): SolvedBoard {
  const solved = solveForPlay(readBoard(text), 'Custom board');
  const level = LEVELS.find(({ board }) => board === solved.board);
  return level
    ? { ...solved, id: level.id, name: level.name, colours: level.colours }
    : { ...solved, brought: true };
}

const endless = (request: BoardRequest): SolvedBoard => solveForPlay(generate(request).board, 'Endless');

const solver = {
  advise,
  analyse,
  endless,
  findFault,
  makeDrill,
  open,
  review,
  solutionWith,
  daily: (day: Day): SolvedBoard => solveForPlay(daily(day).board, dailyName(day)),
  read: (text: string): string => formatBoard(readBoard(text)),
};

export type Solver = typeof solver;

expose(solver, self as Endpoint);
