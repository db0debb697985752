import type { Random } from '@parlour/play';
import type { Tier } from '../content.ts';
import { UNREACHABLE } from '../terrain.ts';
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

/** A building that a district needs. `turn` is roughly when: 0 at its founding, and 1 when it is complete. */
interface Need {
  model: Model;
  turn: number;
}

interface District {
  house: Model;
  tier: Tier;
  people: number;
  /** What it makes, as a share of what its houses eat when full. */
  plenty: number;
}

const PEOPLE_A_WAREHOUSE = 45;
const LONGEST_CHAIN = 4;

const between = (random: Random, least: number, most: number): number =>
  least + random.next() * (most - least);

/** A district's houses, and the makers of all that they use, with a guess at the margins. */
function needsOf({ models, ways }: Land, { house, tier, people, plenty }: District, random: Random): Need[] {
  const { tiers, growsOn, mealTicks, growTicks } = house.kind.dwelling!;
  const houses = Math.min(Math.ceil(people / tier.people), ways.length);
  const needs: Need[] = [];
  const add = (model: Model, count: number, from: number): void => {
    for (let at = 0; at < Math.min(count, ways.length); at++)
      needs.push({ model, turn: from + ((1 - from) * at) / count });
  };
  const supply = (good: string, aTick: number, from: number, depth: number): void => {
    const makers = models.filter(({ kind }) => kind.recipe?.makes[good]);
    if (makers.length === 0 || depth > LONGEST_CHAIN || needs.length > ways.length) return;
    const maker = random.pick(makers);
    const { makes, takes, ticks } = maker.kind.recipe!;
    const batches = aTick / makes[good];
    add(maker, Math.max(1, Math.round(batches * ticks + 0.2)), from);
    for (const input in takes) supply(input, batches * takes[input], from, depth + 1);
  };
  supply(growsOn, between(random, 0.8, 2.2) / growTicks, 0, 0);
  for (const good of tier.eats) {
    // A luxury is wanted late, and the game may be won before much of it is eaten.
    const isStaple = tiers[0].eats.includes(good);
    const share = plenty * between(random, isStaple ? 0.9 : 0.6, 1.1);
    supply(good, (houses / mealTicks) * share, isStaple ? 0 : between(random, 0.4, 0.8), 0);
  }
  const first = needs.length;
  add(house, houses, 0);
  // Taxpayers come first, since they pay for the rest.
  const haste = between(random, 0.4, 1);
  for (const need of needs.slice(first)) need.turn *= haste;
  return needs;
}

/** The best of a few cells for a new warehouse: clear of the others, with room and the terrain that work needs. */
function siteWarehouse(land: Land, lots: readonly Lot[], model: Model, random: Random): number | undefined {
  const built = builtBy(land, lots);
  const served = walksFrom(land, built, warehousesIn(lots));
  const cells = [...built.keys()].filter((cell) => model.fits[cell] && !built[cell] && served[cell] > 3);
  const choosy = land.models.filter(({ kind }) => kind.beside);
  const costOf = (cell: number): number => {
    const walks = walksFrom(land, built, [cell]);
    const reach = (kind: Model, rank: number): number => walks[spotsFor(kind, built, walks)[rank]] ?? 20;
    const supplies = choosy.reduce((sum, kind) => sum + Math.min(reach(kind, 1), 8), 0);
    return (
      supplies + reach(model, 12) * 2 - (served[cell] === UNREACHABLE ? 20 : Math.min(served[cell], 10) / 2)
    );
  };
  const sample = random.shuffled(cells).slice(0, 2 + random.below(10));
  return sample.map((cell) => ({ cell, cost: costOf(cell) })).sort((a, b) => a.cost - b.cost)[0]?.cell;
}

/** Its own warehouse or, for work that would be a long walk from that, one in reach that is much nearer. */
function depotFor(land: Land, lots: readonly Lot[], model: Model, own: number): number {
  if (!model.kind.beside) return own;
  const built = builtBy(land, lots);
  const fromOwn = walksFrom(land, built, [own]);
  const options = warehousesIn(lots)
    .filter((cell) => fromOwn[cell] < UNREACHABLE)
    .map((cell) => {
      const walks = walksFrom(land, built, [cell]);
      const steps = walks[spotsFor(model, built, walks)[0]] ?? UNREACHABLE;
      return { cell, cost: steps + (cell === own ? 0 : 4) };
    });
  return options.sort((a, b) => a.cost - b.cost)[0].cell;
}

/** A guess at a whole build order to follow `fixed`: a district round each warehouse, founded in turn. */
export function draft(land: Land, fixed: readonly Lot[], random: Random): Lot[] {
  const { goal } = land.content.start;
  const houses = land.models.filter(({ kind }) => kind.dwelling);
  const stores = land.models.filter(({ kind }) => kind.carriers);

  const lots = [...fixed];
  const turns = new Map<Lot, number>();
  const wanted = Math.max(1, Math.round((goal / PEOPLE_A_WAREHOUSE) * between(random, 0.4, 1.4)));
  for (let count = warehousesIn(lots).length; count < Math.min(wanted, 8) && stores.length > 0; count++) {
    const model = random.pick(stores);
    const cell = siteWarehouse(land, lots, model, random);
    if (cell !== undefined) lots.push({ model, cell });
  }
  const all = warehousesIn(lots).slice(0, 8);
  // One warehouse may be only an outpost, with no houses of its own.
  const outpost = all.length > 1 && random.below(4) === 0 ? random.pick(all) : undefined;
  const depots = all.filter((cell) => cell !== outpost);
  const house = random.pick(houses);
  const { tiers } = house.kind.dwelling!;
  const tier = random.pick([...tiers, tiers[tiers.length - 1]]);
  const people = (goal * Math.max(1, between(random, 0.75, 1.25))) / depots.length;
  const plenty = between(random, 0.7, 1.5);
  const elbowRoom = between(random, 1, 1.8);
  const spare = fixed.map(({ model }) => model);
  const isMet = ({ model }: Need): boolean =>
    spare.includes(model) && spare.splice(spare.indexOf(model), 1).length > 0;
  for (const [district, own] of depots.entries()) {
    const needs = needsOf(land, { house, tier, people, plenty }, random).filter((need) => !isMet(need));
    // Those who are choosy about their ground choose first.
    needs.sort((a, b) => Number(!a.model.kind.beside) - Number(!b.model.kind.beside));
    for (const [at, { model, turn: within }] of needs.entries()) {
      const depot = depotFor(land, lots, model, own);
      const cell = bestSpot(
        land,
        lots,
        model,
        depot,
        Math.round((needs.length - at - 1) * elbowRoom),
        () => random.next() * 2,
      );
      if (cell === undefined) continue;
      const turn = district + within + random.next() / 20;
      lots.push({ model, cell });
      turns.set(lots[lots.length - 1], turn);
      const warehouse = lots.find((lot) => lot.cell === depot)!;
      turns.set(warehouse, Math.min(turns.get(warehouse) ?? Infinity, turn - 0.001));
    }
  }
  return lots
    .slice(fixed.length)
    .filter((lot) => turns.has(lot))
    .sort((a, b) => turns.get(a)! - turns.get(b)!);
}
