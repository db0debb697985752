import { dailyName, type Day } from '@parlour/play';
import { expose, type Endpoint } from 'comlink';
import { LEVELS } from '../content/index.ts';
import {
  advise,
  analyse,
  daily,
  formatBoard,
  generate,
  MAX_GENERATED_SIZE,
  MIN_GENERATED_SIZE,
  offeredDifficulties,
  readBoard,
  solutionWith,
  type BoardRequest,
} from '../rules/index.ts';
import type { SolvedBoard } from '../rules/play/game.ts';
import { findFault, solveForPlay } from '../rules/play/searches.ts';

/** Reads a board in any form. One that is a level is known by its name, and counts as that level. */
function open(text: string, name = 'Custom board'): SolvedBoard {
  const solved = solveForPlay(readBoard(text), name);
  const level = LEVELS.find(({ board }) => board === solved.board);
  return level ? { ...solved, id: level.id, name: level.name } : solved;
}

const endless = (request: BoardRequest): SolvedBoard => solveForPlay(generate(request).board, 'Endless');

/** The next level, or else a new board like this one. */
function following({ id, solution, difficulty }: SolvedBoard, seed: string): SolvedBoard {
  const level = id && LEVELS[LEVELS.findIndex((other) => other.id === id) + 1];
  if (level) return open(level.board);
  const size = Math.min(Math.max(solution.length, MIN_GENERATED_SIZE), MAX_GENERATED_SIZE);
  return endless({ size, difficulty: offeredDifficulties(size).find((one) => one === difficulty), seed });
}

const solver = {
  advise,
  analyse,
  endless,
  findFault,
  following,
  open,
  solutionWith,
  daily: (day: Day): SolvedBoard => solveForPlay(daily(day).board, dailyName(day)),
  read: (text: string): string => formatBoard(readBoard(text)),
};

export type Solver = typeof solver;

expose(solver, self as Endpoint);
