import { t } from '@lingui/core/macro';
import { isInputError } from '@parlour/play';
import { announce, CommandButton, useWorker } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { Assessment, draftActions, Flags, Proposal, solutionsIn, type Finding } from '../../ecs/drafting.ts';
import { lackOf, type Draft } from '../../rules/play/draft.ts';
import { explain } from '../../words/faults.ts';
import type { Workshop } from './editor.worker.ts';
import { spawnWorkshop } from './view.ts';
import { summarise } from './words.ts';
import { veiled } from './answer.tsx';

/** Long enough that a held key asks only about where it stops. */
const PAUSE_MS = 60;

/** Has every finished draft solved and graded, in a worker that no other job interrupts. Returns its progress bar. */
export function useVerdict(draft: Draft | undefined, origin: string): ReactNode {
  const { assess } = useActions(draftActions);
  const { run, cancel, progress } = useWorker<Workshop>(spawnWorkshop, explain);

  useLayoutEffect(() => {
    if (!draft || lackOf(draft)) return undefined;
    let isWanted = true;
    const timer = setTimeout(async () => {
      let finding: Finding = 'interrupted';
      await run(
        t`Checking`,
        (workshop) => workshop.analyse(draft),
        (verdict) => void (finding = verdict),
        (error) => isInputError(error) && (finding = 'tangled'),
      );
      finding = await veiled(finding, origin, draft);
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
  }, [draft, origin, assess, run, cancel]);

  return progress;
}

export function VerdictCard({ draft }: { draft: Draft }): ReactElement {
  const world = useWorld();
  const finding = useTrait(world, Assessment)?.finding ?? null;
  const hasDoubts = Boolean(useTrait(world, Flags)?.doubts.length);
  const isProposed = Boolean(useTrait(world, Proposal)?.changes.length);
  const { title, detail } = summarise(draft, finding);
  return (
    <section
      aria-label={t`Verdict`}
      className="card queener-verdict"
      data-sound={solutionsIn(finding)?.length === 1 || undefined}
    >
      <h2 className="font-display text-base/5 wide:text-xl/6">{title}</h2>
      <p className="text-xs text-muted wide:text-sm">
        {isProposed
          ? t`The ringed cells would change.`
          : hasDoubts
            ? t`Check the cells with a question mark.`
            : detail}
      </p>
    </section>
  );
}

/** What there is to do about the verdict: settle doubts, ask for a repair, or answer the one proposed. */
export function NextStep(): ReactNode {
  const world = useWorld();
  const solutions = solutionsIn(useTrait(world, Assessment)?.finding ?? null);
  const hasDoubts = Boolean(useTrait(world, Flags)?.doubts.length);
  const isProposed = Boolean(useTrait(world, Proposal)?.changes.length);
  if (!hasDoubts && !isProposed && (!solutions || solutions.length === 1)) return null;
  // Keys, so that a button that gives way to another is a new one, which a second tap passes over.
  const button = (command: string, label: string, look?: 'primary'): ReactNode => (
    <CommandButton key={command} command={command} look={look}>
      {label}
    </CommandButton>
  );
  return (
    <div className="flex flex-wrap gap-1.5 *:flex-auto">
      {isProposed
        ? [button('apply', t`Apply`, 'primary'), button('unique', t`Another`), button('discard', t`Discard`)]
        : hasDoubts
          ? [button('confirm', t`Confirm cell`), button('confirmAll', t`Confirm all`)]
          : button('unique', t`Make it unique`)}
    </div>
  );
}
