import { callWorkerOnce, type SavedGameSpec } from '@parlour/ui';
import { FIRST_LEVEL } from '../../content/first-level.ts';
import { history } from '../../ecs/history.ts';
import type { Move, Setup, SolvedBoard, State } from '../../rules/play/game.ts';
import type { Ledger } from '../../rules/play/ledger.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../spawnSolver.ts';
import { preferences } from './preferences.ts';
import { saves } from './saves.ts';

/** Written out, so that a first visit waits for no solver. */
const FIRST_SOLUTION = [0, 2, 4, 1, 3];

export const inPreferredMode = (solved: SolvedBoard): Setup => ({ ...solved, mode: preferences.read().mode });

const ask = callWorkerOnce<Solver, SolvedBoard>;

export const savedGame: SavedGameSpec<Setup, State, Move, Ledger> = {
  history,
  saves,
  first: () => inPreferredMode({ ...FIRST_LEVEL, solution: FIRST_SOLUTION, unique: true }),
  link: (params) =>
    ask(spawnSolver, (solver) => solver.open(params.get('board') ?? '')).then(inPreferredMode),
  daily: (day) => ask(spawnSolver, (solver) => solver.daily(day)).then(inPreferredMode),
};
