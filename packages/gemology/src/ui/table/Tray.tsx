import { Stat } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Stock } from '../../ecs/traits.ts';
import { LINE } from '../../rules/board.ts';
import { countOf } from '../../words/gems.ts';

/** How many gems are on the table, and of each kind. */
export function Tray(): ReactElement {
  const kinds = useTrait(useWorld(), Stock)?.kinds ?? [];
  return (
    <>
      <Stat label="Gems">{kinds.reduce((sum, { count }) => sum + count, 0)}</Stat>
      <div role="group" aria-label="Gems on the table" className="tray">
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
