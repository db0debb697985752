import { Banner } from '@parlour/ui';
import type { ReactNode } from 'react';
import { describeScarcity, statusOf, type State } from '../rules/index.ts';

/** Shown for as long as the table cannot be cleared from where it stands. */
export function TroubleBanner({ state }: { state: State }): ReactNode {
  const scarcity = describeScarcity(state.board);
  const isSpent = statusOf(state) === 'out-of-swaps';
  if (!isSpent && !scarcity) return null;
  return (
    <Banner lost title={isSpent ? 'Out of swaps' : 'Stranded gems'}>
      {scarcity ?? 'Undo a swap, or reset the table.'}
    </Banner>
  );
}
