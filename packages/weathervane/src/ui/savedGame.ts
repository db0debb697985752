import { callWorkerOnce, type SavedGameSpec } from '@parlour/ui';
import { levels } from '../content/levels.ts';
import { history, type Ledger } from '../ecs/history.ts';
import type { State } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { formatBoard, parseBoard } from '../rules/text.ts';
import { saves } from './records.ts';
import type { Solver } from './solver.worker.ts';

export const spawnSolver = (): Worker =>
  new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });

export const savedGame: SavedGameSpec<Level, State, number, Ledger> = {
  history,
  saves,
  first: () => levels[0],
  link(params) {
    const board = parseBoard(params.get('board') ?? '');
    const known = levels.find((level) => formatBoard(level) === formatBoard(board));
    return (
      known ??
      callWorkerOnce<Solver, Level>(spawnSolver, (solver) => solver.levelFrom(board, 'A shared village'))
    );
  },
  daily: (day) => callWorkerOnce<Solver, Level>(spawnSolver, (solver) => solver.daily(day)),
};
