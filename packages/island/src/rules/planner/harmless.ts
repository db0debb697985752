import { shutsIn } from '../placement.ts';
import { UNREACHABLE } from '../terrain.ts';
import { builtBy, walksFrom, warehousesIn, type Land, type Lot } from './land.ts';

/** Which cells a carrier can get to, and how many open ones each warehouse's can. */
function reachOf(land: Land, lots: readonly Lot[]): { isServed(lot: Lot): boolean; yards: number[] } {
  const built = builtBy(land, lots);
  const walks = warehousesIn(lots).map((cell) => walksFrom(land, built, [cell]));
  return {
    isServed: ({ cell }) => walks.some((steps) => steps[cell] < UNREACHABLE),
    yards: walks.map((steps) =>
      steps.reduce((open, count, cell) => (count < UNREACHABLE && !built[cell] ? open + 1 : open), 0),
    ),
  };
}

/** An order less each building that, when its turn came, would be out of reach, cut another off or wall a warehouse in. */
export function harmless(land: Land, fixed: readonly Lot[], order: readonly Lot[]): Lot[] {
  let lots = [...fixed];
  let before = reachOf(land, lots);
  for (const lot of order) {
    const after = reachOf(land, [...lots, lot]);
    const cutsOff = lots.some((other) => before.isServed(other) && !after.isServed(other));
    const wallsIn = before.yards.some((yard, at) => shutsIn(yard, after.yards[at]));
    if (!after.isServed(lot) || cutsOff || wallsIn) continue;
    lots = [...lots, lot];
    before = after;
  }
  return lots.slice(fixed.length);
}
