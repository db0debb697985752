import { useQuery, useTrait, useWorld } from 'koota/react';
import { Building, Plans, Position, Scenario } from '../ecs/index.ts';
import { cellAt, kindNamed } from '../rules/index.ts';
import type { Lot } from './Plot.tsx';

/** The buildings and plans, by their cells. */
export function useLots(): Map<number, Lot> {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const { queue } = useTrait(world, Plans)!;
  const lots = new Map<number, Lot>();
  for (const [at, { kind, x, y }] of queue.entries())
    lots.set(cellAt(content.island, x, y), { kind: kindNamed(content, kind)!, turn: at + 1 });
  useQuery(Building, Position).readEach(([{ kind }, { x, y }], building) =>
    lots.set(cellAt(content.island, x, y), { kind: kindNamed(content, kind)!, building }),
  );
  return lots;
}
