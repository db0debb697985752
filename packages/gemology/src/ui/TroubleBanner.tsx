import { Banner, CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Stock, Tally } from '../ecs/traits.ts';
import { LINE } from '../rules/board.ts';
import { describeShortage } from '../rules/describe.ts';

/** Shown for as long as the table cannot be cleared from where it stands. */
export function TroubleBanner(): ReactNode {
  const world = useWorld();
  const scarce = useTrait(world, Stock)?.kinds.filter(({ count }) => count < LINE) ?? [];
  const isSpent = useTrait(world, Tally)?.status === 'out-of-swaps';
  if (!isSpent && scarce.length === 0) return null;
  return (
    <Banner
      lost
      title={isSpent ? 'Out of swaps' : 'Stranded gems'}
      actions={
        isSpent && (
          <CommandButton command="restart" look="primary">
            Try again
          </CommandButton>
        )
      }
    >
      {scarce.length > 0 ? describeShortage(scarce) : 'Undo a swap, or try again.'}
    </Banner>
  );
}
