import { obstacleTo, pointOf, UNREACHABLE, type Distances, type Kind } from '../rules/index.ts';
import { openSidesOf, walksIn, type Outlook } from './prospect.ts';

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
