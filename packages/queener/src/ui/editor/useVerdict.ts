import { isInputError } from '@parlour/play';
import { announce, useWorker } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useEffect, type ReactNode } from 'react';
import { draftActions } from '../../ecs/drafting.ts';
import { formatDraft, lackOf, type Draft } from '../../rules/play/draft.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../spawnSolver.ts';
import { summarise } from './verdict.ts';

/** Has every finished draft solved and graded. Returns a progress bar while that is slow. */
export function useVerdict(draft: Draft | undefined): ReactNode {
  const { assess, state } = useActions(draftActions);
  const { run, cancel, progress } = useWorker<Solver>(spawnSolver);

  useEffect(() => {
    if (!draft || lackOf(draft)) return cancel();
    const causeOf = (error: unknown): string | undefined => (isInputError(error) ? error.message : undefined);
    let isWanted = true;
    void run('Checking', (solver) => solver.analyse(draft).catch(causeOf)).then(
      (finding = 'The check did not finish. It runs again after your next change.') => {
        if (!isWanted || formatDraft(state()) !== formatDraft(draft)) return;
        assess(finding);
        const { title, detail } = summarise(draft, finding);
        announce(`${title}. ${detail}`, { spokenOnly: true });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [draft, assess, state, run, cancel]);

  return progress;
}
