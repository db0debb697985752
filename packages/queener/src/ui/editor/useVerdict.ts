import { isInputError } from '@parlour/play';
import { announce, useWorker } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useLayoutEffect, type ReactNode } from 'react';
import { draftActions, type Finding } from '../../ecs/drafting.ts';
import { lackOf, type Draft } from '../../rules/play/draft.ts';
import type { Workshop } from './editor.worker.ts';
import { spawnWorkshop } from './game.ts';
import { summarise } from './words.ts';

/** Long enough that a held key asks only about where it stops. */
const PAUSE_MS = 60;

/** Has every finished draft solved and graded, in a worker that no other job interrupts. Returns its progress bar. */
export function useVerdict(draft: Draft | undefined): ReactNode {
  const { assess } = useActions(draftActions);
  const { run, cancel, progress } = useWorker<Workshop>(spawnWorkshop);

  useLayoutEffect(() => {
    if (!draft || lackOf(draft)) return undefined;
    let isWanted = true;
    const timer = setTimeout(async () => {
      let finding: Finding = 'interrupted';
      await run(
        'Checking',
        (workshop) => workshop.analyse(draft),
        (verdict) => void (finding = verdict),
        (error) => isInputError(error) && (finding = 'tangled'),
      );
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
