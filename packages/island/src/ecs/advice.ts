import { type Content, type Kind, type Placement } from '../rules/content.ts';
import { amountOf, tierOf } from '../rules/needs.ts';
import { obstacleTo } from '../rules/placement.ts';
import { pointOf, UNREACHABLE, type Distances } from '../rules/terrain.ts';
import { isWalledIn, openSidesOf, strandedIn, walksIn, type Outlook } from './outlook.ts';

/** What no wait can mend. A plan has no name yet. */
type Blockage =
  | { code: 'no-warehouse' }
  | { code: 'walled-in'; name?: string }
  | { code: 'stranded'; name?: string; cell: number };

export type Advice =
  | Blockage
  | { code: 'unmade'; good: string; need: string; maker: Kind }
  | { code: 'short'; good: string; need: string; maker: Kind; made: number; used: number }
  | { code: 'build'; order: Placement[] }
  | { code: 'run' | 'stuck' }
  | { code: 'room'; room: number }
  | { code: 'enough'; good?: string };

type Side = 'made' | 'used';

/** How much of a good a building makes and uses in a minute, when full of people and never kept waiting. */
function ratesOf({ clock }: Content, { recipe, dwelling }: Kind, good: string): Record<Side, number> {
  const minute = clock.ticksPerSecond * 60;
  if (recipe) {
    const batches = minute / recipe.ticks;
    return { made: amountOf(recipe.makes, good) * batches, used: amountOf(recipe.takes, good) * batches };
  }
  const isEaten = dwelling && tierOf(dwelling, Infinity).eats.includes(good);
  return { made: 0, used: isEaten ? minute / dwelling.mealTicks : 0 };
}

const kindsIn = ({ lots }: Outlook): Kind[] => [...lots.values()].map(({ kind }) => kind);

const roomIn = (outlook: Outlook): number =>
  kindsIn(outlook).reduce((sum, { dwelling }) => sum + (dwelling ? tierOf(dwelling, Infinity).people : 0), 0);

function blockageIn(outlook: Outlook): Blockage | undefined {
  const { lots, warehouses, content } = outlook;
  if (warehouses.length === 0) return { code: 'no-warehouse' };
  const cell = strandedIn(outlook).at(0);
  // A town that has filled its land and has room for everyone is not walled in, but finished.
  const needsLand = cell !== undefined || roomIn(outlook) < content.start.goal;
  if (needsLand && warehouses.every((warehouse) => isWalledIn(outlook, warehouse)))
    return { code: 'walled-in', name: lots.get(warehouses[0])!.name };
  return cell === undefined ? undefined : { code: 'stranded', name: lots.get(cell)!.name, cell };
}

/** The first thing that stands between this layout and the goal. */
export function adviceFor(outlook: Outlook): Advice {
  const blockage = blockageIn(outlook);
  if (blockage) return blockage;
  const { content } = outlook;
  const makerOf = (good: string): Kind | undefined => content.kinds.find((kind) => kind.recipe?.makes[good]);
  const total = (good: string, side: Side): number =>
    Math.round(kindsIn(outlook).reduce((sum, kind) => sum + ratesOf(content, kind, good)[side], 0));
  const dwelling = content.kinds.find((kind) => kind.dwelling)?.dwelling;
  const tiers = dwelling?.tiers ?? [];
  const room = roomIn(outlook);
  // Dearer goods can wait until there are taxpayers to afford them.
  const needs = [dwelling?.growsOn ?? [], ...(room > 0 ? tiers : tiers.slice(0, 1)).map(({ eats }) => eats)];
  for (const need of new Set(needs.flat())) {
    const chain = [...Object.keys(makerOf(need)?.recipe?.takes ?? {}), need].filter(makerOf);
    const unmade = chain.find((good) => total(good, 'made') === 0);
    if (unmade) return { code: 'unmade', good: unmade, need, maker: makerOf(unmade)! };
    const used = total(need, 'used');
    const good = chain.find((link) => total(link, 'made') < used);
    if (good) return { code: 'short', good, need, maker: makerOf(good)!, made: total(good, 'made'), used };
  }
  return room < content.start.goal ? { code: 'room', room } : { code: 'enough', good: dwelling?.growsOn };
}

/** A spot may shut off this many open cells and still be suggested. */
const SPARE_CELLS = 2;
/** A warehouse keeps this many ways out. */
const DOORS = 2;
/** A step added to the walk to all the open land counts as much as this many steps to the spot itself. */
const LAND_WEIGHT = 12;

/** The steps that a building here would add to walks, its own included. Infinity if it blocks a way. */
function costOf(outlook: Outlook, before: Distances, spot: number): number {
  const isDoor = (warehouse: number): boolean => {
    const doors = openSidesOf(outlook, warehouse);
    return doors.length <= DOORS && doors.includes(spot);
  };
  if (outlook.warehouses.some(isDoor)) return Infinity;
  const after = walksIn(outlook, spot);
  const tally = { land: 0, lost: 0, landDetours: 0, detours: 0 };
  for (const [cell, steps] of before.entries()) {
    if (steps === UNREACHABLE) continue;
    const isLost = after[cell] === UNREACHABLE;
    if (outlook.lots.has(cell)) tally.detours += isLost ? Infinity : after[cell] - steps;
    else if (isLost) tally.lost++;
    else {
      tally.land++;
      tally.landDetours += after[cell] - steps;
    }
  }
  if (tally.lost > SPARE_CELLS) return Infinity;
  return before[spot] + tally.detours + tally.lost + (LAND_WEIGHT * tally.landDetours) / tally.land;
}

/** Only so many of the nearest spots are weighed, as each takes a search of the island. */
const SPOTS_WEIGHED = 60;

/**
 * The spots where `kind` may stand without blocking a way, the best first: near a warehouse, and in nobody's path.
 * A warehouse wants the opposite: open ground, as far from the others as can be.
 */
export function spotsFor(outlook: Outlook, kind: Kind): number[] {
  const { content, lots } = outlook;
  const steps = walksIn(outlook);
  const free = [...steps.keys()].filter(
    (cell) => !lots.has(cell) && !obstacleTo(content, { kind: kind.name, ...pointOf(content.island, cell) }),
  );
  if (kind.carriers)
    return free.filter((cell) => openSidesOf(outlook, cell).length === 4).sort((a, b) => steps[b] - steps[a]);
  return free
    .filter((cell) => steps[cell] < UNREACHABLE)
    .sort((a, b) => steps[a] - steps[b])
    .slice(0, SPOTS_WEIGHED)
    .map((cell) => ({ cell, cost: costOf(outlook, steps, cell) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ cell }) => cell);
}
