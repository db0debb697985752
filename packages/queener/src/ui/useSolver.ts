import { useWorker, type WorkerTask } from '@parlour/ui';
import type { Remote } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import { explain } from '../words/faults.ts';
import type { Solver } from './solver.worker.ts';

export const spawnSolver = (): Worker =>
  new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });

/** A page's worker, which sets to work whenever the page has a new `subject`. */
export function useStudy<Subject, Answer>(
  label: string,
  subject: Subject | undefined,
  job: (solver: Remote<Solver>, subject: Subject) => Promise<Answer>,
  then: (answer: Answer, subject: Subject) => void,
): WorkerTask<Solver> & { hasFailed: boolean } {
  const worker = useWorker<Solver>(spawnSolver, explain);
  const [hasFailed, setFailed] = useState(false);
  const study = useEffectEvent((wanted: Subject) =>
    worker.run(
      label,
      (solver) => job(solver, wanted),
      (answer) => then(answer, wanted),
      () => setFailed(true),
    ),
  );

  useEffect(() => {
    let isWanted = true;
    // Deferred, so that an effect undone at once, as StrictMode does, starts no worker.
    queueMicrotask(() => isWanted && subject !== undefined && study(subject));
    return () => void (isWanted = false);
  }, [subject]);

  return { ...worker, hasFailed };
}
