import { t } from '@lingui/core/macro';
import { Banner, CommandButton, Stat } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Stock, Tally } from '../../ecs/traits.ts';
import { LINE } from '../../rules/board.ts';
import { countOf, describeShortage } from '../../words/gems.ts';

/** How many gems are on the table, and of each kind. */
export function Tray(): ReactElement {
  const kinds = useTrait(useWorld(), Stock)?.kinds ?? [];
  return (
    <>
      <Stat label={t`Gems`}>{kinds.reduce((sum, { count }) => sum + count, 0)}</Stat>
      <div role="group" aria-label={t`Gems on the table`} className="tray">
        {kinds.map(({ kind, count }) => (
          <span key={kind} title={countOf(count, kind)} data-scarce={count < LINE || undefined}>
            <span role="img" aria-label={countOf(count, kind)} className="gem" data-kind={kind} />
            <span aria-hidden="true">{count}</span>
          </span>
        ))}
      </div>
    </>
  );
}

/** Shown for as long as the table cannot be cleared from where it stands. */
export function TroubleBanner(): ReactNode {
  const world = useWorld();
  const scarce = useTrait(world, Stock)?.kinds.filter(({ count }) => count < LINE) ?? [];
  const isSpent = useTrait(world, Tally)?.status === 'out-of-swaps';
  if (!isSpent && scarce.length === 0) return null;
  return (
    <Banner
      lost
      title={isSpent ? t`Out of swaps` : t`Stranded gems`}
      actions={
        isSpent && (
          <CommandButton command="restart" look="primary">
            {t`Try again`}
          </CommandButton>
        )
      }
    >
      {describeShortage(scarce) ?? t`Undo a swap, or try again.`}
    </Banner>
  );
}
