import { plural } from '@parlour/play';
import { CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Assessment, Flags } from '../../ecs/drafting.ts';
import type { Draft } from '../../rules/play/draft.ts';
import { solutionsIn } from './tenants.ts';
import { summarise } from './words.ts';

export function VerdictCard({ draft }: { draft: Draft }): ReactElement {
  const world = useWorld();
  const finding = useTrait(world, Assessment)?.finding ?? null;
  const doubts = useTrait(world, Flags)?.doubts.length ?? 0;
  const { title, detail } = summarise(draft, finding);
  return (
    <section
      aria-label="Verdict"
      className="card queener-verdict"
      data-sound={solutionsIn(finding)?.length === 1 || undefined}
    >
      <div>
        <h2 className="font-display text-xl/6">{title}</h2>
        <p className="text-sm text-muted">{doubts > 0 ? `${plural(doubts, 'cell')} in doubt.` : detail}</p>
      </div>
      {doubts > 0 && <CommandButton command="confirmAll">Confirm all</CommandButton>}
    </section>
  );
}
