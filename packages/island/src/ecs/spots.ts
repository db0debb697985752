import type { World } from 'koota';
import { distancesTo, kindNamed, pointOf, siteFault, UNREACHABLE } from '../rules/index.ts';
import { Layout } from './layout.ts';
import { cutOffBy } from './prospect.ts';
import { Scenario } from './traits.ts';

/** A spot may shut off this many open cells and still be suggested. */
const SPARE_CELLS = 2;

/**
 * Goes through the spots where `kind` may stand without blocking a way, nearest a warehouse first.
 * A warehouse wants the opposite: open ground, as far from the others as can be.
 */
export function nextSpot(world: World, kind: string, from: number): number | undefined {
  const layout = world.get(Layout)!;
  const content = world.get(Scenario)!;
  const isWarehouse = kindNamed(content, kind)?.carriers !== undefined;
  const steps = distancesTo(
    layout.ways,
    layout.isBuilt,
    layout.warehouses.map((depot) => depot.cell),
  );
  const isOpen = (cell: number): boolean =>
    layout.ways[cell].filter((side) => !layout.isBuilt(side)).length === 4;
  const spots = [...steps.keys()]
    .filter((cell) => !layout.isBuilt(cell) && (isWarehouse ? isOpen(cell) : steps[cell] < UNREACHABLE))
    .filter((cell) => !siteFault(content, { kind, ...pointOf(content.island, cell) }))
    .sort((a, b) => (isWarehouse ? steps[b] - steps[a] : steps[a] - steps[b]));
  const isOutOfTheWay = (cell: number): boolean => {
    const lost = cutOffBy(layout, cell);
    return lost.length <= SPARE_CELLS && !lost.some(layout.isBuilt);
  };
  const next = spots.includes(from) && isOutOfTheWay(from) ? spots.indexOf(from) + 1 : 0;
  return [...spots.slice(next), ...spots.slice(0, next)].find(isOutOfTheWay);
}
