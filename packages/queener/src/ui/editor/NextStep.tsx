import { CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Assessment, Flags, Proposal } from '../../ecs/drafting.ts';
import { solutionsIn } from './tenants.ts';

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
    <div className="queener-next-step">
      {isProposed
        ? [button('apply', 'Apply', 'primary'), button('unique', 'Another'), button('discard', 'Discard')]
        : hasDoubts
          ? [button('confirm', 'Confirm cell'), button('confirmAll', 'Confirm all')]
          : button('unique', 'Make it unique')}
    </div>
  );
}
