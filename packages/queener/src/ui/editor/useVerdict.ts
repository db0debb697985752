import { isInputError } from '@parlour/play';
import { announce, useWorker } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useLayoutEffect, type ReactNode } from 'react';
import { draftActions } from '../../ecs/drafting.ts';
import { lackOf, type Draft } from '../../rules/play/draft.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../spawnSolver.ts';
import { summarise } from './verdict.ts';

/** Long enough that a held key asks only about where it stops. */
const PAUSE_MS = 60;

const UNFINISHED_CHECK = 'The check did not finish. It runs again after your next change.';

const causeOf = (error: unknown): string | undefined => (isInputError(error) ? error.message : undefined);

/** Has every finished draft solved and graded. Returns a progress bar while that is slow. */
export function useVerdict(draft: Draft | undefined): ReactNode {
  const { assess } = useActions(draftActions);
  const { run, cancel, progress } = useWorker<Solver>(spawnSolver);

  useLayoutEffect(() => {
    if (!draft || lackOf(draft)) return undefined;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const finding =
        (await run('Checking', (solver) => solver.analyse(draft).catch(causeOf))) ?? UNFINISHED_CHECK;
      if (!isWanted) return;
      assess(finding);
      const { title, detail } = summarise(draft, finding);
      announce(`${title}. ${detail}`, { spokenOnly: true });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      cancel();
    };
  }, [draft, assess, run, cancel]);

  return progress;
}
