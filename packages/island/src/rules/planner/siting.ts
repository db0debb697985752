import { UNREACHABLE, type Distances } from '../paths.ts';
import { walksFrom, type Land, type Lot, type Model } from './town.ts';

/** What a building that no carrier can reach, or a want of room, counts for in steps. */
const LOST = 40;
/** Spots are tried nearest first: a few, and more while even the best does harm. */
const FEW_SPOTS = 4;
const MOST_SPOTS = 20;

export function builtBy({ ways }: Land, lots: readonly Lot[]): Uint8Array {
  const built = new Uint8Array(ways.length);
  for (const { cell } of lots) built[cell] = 1;
  return built;
}

export const warehousesIn = (lots: readonly Lot[]): number[] =>
  lots.filter(({ model }) => model.kind.carriers).map(({ cell }) => cell);

export const isWalledIn = ({ ways }: Land, built: Uint8Array, cell: number): boolean =>
  ways[cell].every((side) => built[side] === 1);

/** The free cells in reach that would take a kind, nearest first. */
export function spotsFor({ fits }: Model, built: Uint8Array, walks: Distances): number[] {
  const spots: number[] = [];
  for (let cell = 0; cell < fits.length; cell++)
    if (fits[cell] && !built[cell] && walks[cell] < UNREACHABLE) spots.push(cell);
  return spots.sort((a, b) => walks[a] - walks[b]);
}

/** The steps to the `count` nearest free cells, in all. */
function roomCost({ isGround }: Land, built: Uint8Array, walks: Distances, count: number): number {
  const free = new Uint16Array(LOST);
  for (let cell = 0; cell < walks.length; cell++)
    if (walks[cell] < LOST && isGround[cell] && !built[cell]) free[walks[cell]]++;
  let cost = 0;
  for (let steps = 0; steps < LOST && count > 0; steps++) {
    cost += Math.min(count, free[steps]) * steps;
    count -= free[steps];
  }
  return cost + Math.max(0, count) * LOST;
}

/** The spot near `depot` that lengthens the walks least, both to `lots` and to the `toCome` that will follow. */
export function bestSpot(
  land: Land,
  lots: readonly Lot[],
  model: Model,
  depot: number,
  toCome: number,
  noise: () => number,
): number | undefined {
  const built = builtBy(land, lots);
  const warehouses = warehousesIn(lots);
  const before = walksFrom(land, built, [depot]);
  const served = lots.filter(({ cell }) => before[cell] < UNREACHABLE);
  const open = warehouses.filter((cell) => !isWalledIn(land, built, cell));
  let best: number | undefined;
  let least = Infinity;
  const unharmed = roomCost(land, built, before, toCome);
  for (const [tried, spot] of spotsFor(model, built, before).slice(0, MOST_SPOTS).entries()) {
    if (tried >= FEW_SPOTS && least < unharmed + before[spot] + LOST / 4) break;
    built[spot] = 1;
    const walks = walksFrom(land, built, [depot]);
    let cost = walks[spot] + roomCost(land, built, walks, toCome) + noise();
    for (const { cell } of served) cost += Math.min(walks[cell] - before[cell], LOST);
    if (cost < least && !open.some((cell) => isWalledIn(land, built, cell))) [best, least] = [spot, cost];
    built[spot] = 0;
  }
  return best;
}
