import { distancesTo, stepFrom, UNREACHABLE } from '../rules/index.ts';
import { nearestWarehouse, type Site, type Survey } from './layout.ts';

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
