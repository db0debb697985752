import type { Content, Placement } from '../content.ts';
import { obstacleTo } from '../placement.ts';
import { numbered, type Numbered } from '../simulation/site.ts';
import { cellAt, distancesTo, pointOf, UNREACHABLE, waysOf, type Distances, type Ways } from '../terrain.ts';

/** A kind, and the cells that will take it. */
export interface Model extends Numbered {
  fits: boolean[];
}

export interface Lot {
  model: Model;
  cell: number;
  /** It does not go up before this tick, or else the land's `now`, even if there is gold. */
  due?: number;
}

export type Timed = Placement & Pick<Lot, 'due'>;

/** What every trial on one island shares. */
export interface Land {
  content: Content;
  ways: Ways;
  models: Model[];
  isGround: boolean[];
  /** How far the game has gone. */
  now: number;
  /** Counts what the search has done, in about the cost of one building's tick. */
  work: number;
}

export function landOf(content: Content): Land {
  const ways = waysOf(content.island);

  const models = content.kinds.map((kind) => ({
    ...numbered(content, kind),
    fits: ways.map((_, cell) => !obstacleTo(content, { kind: kind.name, ...pointOf(content.island, cell) })),
  }));
  const isGround = ways.map((_, cell) => models.some(({ fits }) => fits[cell]));
  return { content, ways, models, isGround, now: 0, work: 0 };
}

export function walksFrom(land: Land, built: Uint8Array, goals: number[]): Distances {
  land.work += land.ways.length;
  return distancesTo(land.ways, (cell) => built[cell] === 1, goals);
}

export const lotsOf = ({ content, models }: Land, placements: readonly Timed[]): Lot[] =>
  placements.map(({ kind, x, y, due }) => ({
    model: models.find((model) => model.kind.name === kind)!,
    cell: cellAt(content.island, x, y),
    due,
  }));

export const placementOf = ({ content }: Land, { model, cell }: Lot): Placement => ({
  kind: model.kind.name,
  ...pointOf(content.island, cell),
});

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
