import { t } from '@lingui/core/macro';
import { causeOf } from '@parlour/play/words';
import { Alert, useWorker, type Session } from '@parlour/ui';
import { useEffect, useState, type ReactNode } from 'react';
import type { Town } from '../ecs/town-text.ts';
import type { Content } from '../rules/content.ts';
import { explain } from '../words/faults.ts';
import type { Solver } from './solver.worker.ts';

interface LinkedTown {
  town?: Town;
  /** That it is being built, or why it cannot be. */
  alert?: ReactNode;
}

/** The town in the link. Proving one means playing it, so that has a worker to itself while the island is played. */
export function useTown({ view, setup, params }: Session<Content, Solver>): LinkedTown {
  const { run, cancel, progress } = useWorker(view.solver as Solver, explain);
  const text = params.get('town');
  const [found, setFound] = useState<LinkedTown & { text: string; setup: Content }>();

  useEffect(() => {
    if (text === null) return undefined;
    function refuse(error: unknown): void {
      const cause = causeOf(error, explain) ?? t`Please try again.`;
      const alert = (
        <Alert
          onDismiss={() => setFound(undefined)}
        >{t`The link’s town could not be opened. ${cause}`}</Alert>
      );
      setFound({ text: text as string, setup, alert });
    }
    void run(
      t`Building the link’s town`,
      (solver) => solver.readTown(setup, text),
      (town) => setFound({ text, setup, town }),
      refuse,
    );
    return cancel;
  }, [setup, text, run, cancel]);

  return found?.text === text && found.setup === setup ? found : { alert: progress };
}
