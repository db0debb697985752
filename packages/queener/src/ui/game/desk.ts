import type { SavedGame, WorkerTask } from '@parlour/ui';
import type { World } from 'koota';
import type { queenerActions } from '../../ecs/actions.ts';
import type { Setup } from '../../rules/play/game.ts';
import type { Solver } from '../solver.worker.ts';
import type { SolverJob } from '../spawnSolver.ts';

/** What every intent works with. */
export interface Desk {
  world: World;
  actions: ReturnType<typeof queenerActions>;
  game: SavedGame<Setup>;
  worker: WorkerTask<Solver>;
}

/**
 * Asks the worker about the game as it stands, and hands on the answer. If another tab moves meanwhile,
 * the answer is to a question that no longer stands, and `retry` runs instead.
 */
export async function consult<Answer>(
  { actions, worker }: Desk,
  question: SolverJob<Answer>,
  then: (answer: Answer) => void,
  retry: () => unknown,
): Promise<void> {
  const asked = actions.round();
  const answer = await worker.run('Thinking', question);
  if (answer === undefined) return;
  if (actions.round() === asked) then(answer);
  else await retry();
}
