import { useTrait, useWorld } from 'koota/react';
import { useMemo } from 'react';
import { Layout } from '../../ecs/layout.ts';
import { outlookOf, prospectOf, type Outlook, type Prospect } from '../../ecs/outlook.ts';
import { Builder, Drafting, Plans, Scenario, Settlement, Treasury } from '../../ecs/traits.ts';

export function useOutlook(): Outlook {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const layout = useTrait(world, Layout)!;
  const { queue } = useTrait(world, Plans)!;
  const { lifted } = useTrait(world, Drafting)!;
  return useMemo(() => outlookOf(content, layout, queue, lifted), [content, layout, queue, lifted]);
}

/** What it would mean to put what the player holds on a cell. */
export function useProspect(cell: number): Prospect | undefined {
  const world = useWorld();
  const outlook = useOutlook();
  const { kind } = useTrait(world, Builder)!;
  const drafting = useTrait(world, Drafting)!;
  const { gold } = useTrait(world, Treasury)!;
  const { status } = useTrait(world, Settlement)!;
  return useMemo(
    () => (status === 'ongoing' ? prospectOf(outlook, { kind, gold, ...drafting }, cell) : undefined),
    [status, outlook, kind, gold, drafting, cell],
  );
}
