import type { Remote } from 'comlink';
import { LEVELS } from '../../content/levels.ts';
import type { Setup } from '../../rules/play/game.ts';
import { sizeOf } from '../library/sizes.ts';
import type { Solver } from '../solver.worker.ts';
import { inPreferredMode } from './preferences.ts';

export const levels = LEVELS.map(({ id, name, board, difficulty }) => ({
  id,
  name,
  detail: `${sizeOf(board)}, ${difficulty}`,
  open: (solver: Remote<Solver>): Promise<Setup> => solver.open(board).then(inPreferredMode),
}));
