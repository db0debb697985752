import type { World } from 'koota';
import { distancesTo, kindNamed, pointOf, siteFault, stepFrom, UNREACHABLE } from '../rules/index.ts';
import { Layout, nearestWarehouse, type Site, type Survey } from './layout.ts';
import { Scenario } from './traits.ts';

/** A spot may shut off this many open cells and still be suggested. */
const SPARE_CELLS = 2;

/** The cells that a carrier would pass from `cell` to the nearest warehouse, both ends included. */
export function routeFrom(layout: Survey, cell: number): { depot: Site; route: number[] } | undefined {
  const { depot } = nearestWarehouse(layout, cell);
  if (!depot) return undefined;
  const distances = layout.distancesTo(depot.cell);
  const route = [cell];
  for (let at = cell; at !== depot.cell; route.push(at))
    at = stepFrom(layout.ways, layout.isBuilt, distances, at)!;
  return { depot, route };
}

/** The cells that carriers could no longer reach if something other than a warehouse stood on `cell`. */
export function cutOffBy(layout: Survey, cell: number): number[] {
  const goals = layout.warehouses.map((depot) => depot.cell);
  const before = distancesTo(layout.ways, layout.isBuilt, goals);
  const after = distancesTo(layout.ways, (other) => other === cell || layout.isBuilt(other), goals);
  return [...before.keys()].filter((other) => before[other] < after[other] && after[other] === UNREACHABLE);
}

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
