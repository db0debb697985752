import type { Random } from '@parlour/play';
import {
  bestSpot,
  builtBy,
  spotsFor,
  walksFrom,
  warehousesIn,
  type Land,
  type Lot,
  type Model,
} from './land.ts';

/** One small random change to a build order that follows `fixed`, or nothing if the change will not fit. */
export function amend(
  land: Land,
  fixed: readonly Lot[],
  order: readonly Lot[],
  random: Random,
): Lot[] | undefined {
  const at = random.below(order.length);
  const lot: Lot | undefined = order[at];
  const rest = order.toSpliced(at, 1);

  /** Mostly near a warehouse; for a warehouse, near where it was. */
  function spotFor(model: Model, others: readonly Lot[], from?: number): number | undefined {
    const lots = [...fixed, ...others];
    const built = builtBy(land, lots);
    const warehouses = warehousesIn(lots);
    if (model.kind.carriers || warehouses.length === 0) {
      const near = from ?? random.below(built.length);
      return random.pick(spotsFor(model, built, walksFrom(land, built, [near])).slice(0, 9));
    }
    const around = walksFrom(land, built, [from ?? random.pick(warehouses)]);
    const nearest = warehouses.reduce((a, b) => (around[b] < around[a] ? b : a));
    const depot = random.below(6) === 0 ? random.pick(warehouses) : nearest;
    if (random.below(4) === 0) return bestSpot(land, lots, model, depot, 0, () => random.next() * 3);
    const spots = spotsFor(model, built, walksFrom(land, built, [depot])).filter((cell) => cell !== from);
    return spots[Math.floor(random.next() * random.next() * Math.min(spots.length, 16))];
  }

  function put(model: Model, others: readonly Lot[], place: number, from?: number): Lot[] | undefined {
    const cell = spotFor(model, others, from);
    return cell === undefined ? undefined : others.toSpliced(place, 0, { model, cell });
  }

  const roll = random.below(100);
  if (!lot || roll < 10)
    return put(random.pick(land.models), order, random.below(order.length + 1), lot?.cell);
  if (roll < 17) return rest;
  if (roll < 25) {
    const model = random.pick(land.models);
    if (model === lot.model) return undefined;
    return model.fits[lot.cell] ? order.with(at, { model, cell: lot.cell }) : put(model, rest, at, lot.cell);
  }
  if (roll < 55) return put(lot.model, rest, at, lot.cell);
  if (roll < 85) {
    const place = roll < 70 ? random.below(order.length) : at + random.below(9) - 4;
    return place === at || place < 0 ? undefined : rest.toSpliced(place, 0, lot);
  }
  const place = random.below(order.length);
  const other = order[place];
  if (other.model === lot.model || !lot.model.fits[other.cell] || !other.model.fits[lot.cell])
    return undefined;
  return order.with(at, { ...lot, cell: other.cell }).with(place, { ...other, cell: lot.cell });
}
