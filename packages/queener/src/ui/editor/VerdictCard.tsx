import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Assessment, Flags, Proposal } from '../../ecs/drafting.ts';
import type { Draft } from '../../rules/play/draft.ts';
import { solutionsIn } from './tenants.ts';
import { summarise } from './words.ts';

export function VerdictCard({ draft }: { draft: Draft }): ReactElement {
  const world = useWorld();
  const finding = useTrait(world, Assessment)?.finding ?? null;
  const hasDoubts = Boolean(useTrait(world, Flags)?.doubts.length);
  const isProposed = Boolean(useTrait(world, Proposal)?.changes.length);
  const { title, detail } = summarise(draft, finding);
  return (
    <section
      aria-label="Verdict"
      className="card queener-verdict"
      data-sound={solutionsIn(finding)?.length === 1 || undefined}
    >
      <h2 className="font-display text-base/5 wide:text-xl/6">{title}</h2>
      <p className="text-xs text-muted wide:text-sm">
        {isProposed
          ? 'The ringed cells would change.'
          : hasDoubts
            ? 'Check the cells with a question mark.'
            : detail}
      </p>
    </section>
  );
}
