import type { Dwelling, Tier } from './content.ts';
import { amountOf, NOTHING, type Goods } from './goods.ts';

export interface Household {
  people: number;
  /** Appetite since the last meal: one for each person on each tick. */
  meal: number;
  /** Ticks spent making room for a newcomer. */
  growth: number;
}

/** A house is of the lowest tier that holds its people. */
export function tierOf({ tiers }: Dwelling, people: number): Tier {
  return tiers.find((tier) => people <= tier.people) ?? tiers[tiers.length - 1];
}

export const roomLeft = (dwelling: Dwelling, people: number): number =>
  tierOf(dwelling, Infinity).people - people;

/** What the people living there have run out of. */
export function hungerOf(dwelling: Dwelling, people: number, held: Goods): string | undefined {
  return people > 0 ? tierOf(dwelling, people).eats.find((good) => !held[good]) : undefined;
}

/** What keeps the next person from moving in. */
export function awaitedBy(dwelling: Dwelling, people: number, held: Goods): string | undefined {
  if (roomLeft(dwelling, people) <= 0) return undefined;
  return hungerOf(dwelling, people + 1, held) ?? (held[dwelling.growsOn] ? undefined : dwelling.growsOn);
}

/** One tick of a house's life, and what it used up. A missed meal drives one person away. */
export function live(dwelling: Dwelling, before: Household, held: Goods): { after: Household; used: Goods } {
  const { people } = before;
  const { eats, people: full } = tierOf(dwelling, people);
  const meal = before.meal + people;
  if (meal >= dwelling.mealTicks * full) {
    return {
      after: { ...before, meal: 0, people: hungerOf(dwelling, people, held) ? people - 1 : people },
      used: Object.fromEntries(eats.map((good) => [good, Math.min(1, amountOf(held, good))])),
    };
  }
  const grows = roomLeft(dwelling, people) > 0 && !awaitedBy(dwelling, people, held);
  const growth = grows ? before.growth + 1 : 0;
  if (growth < dwelling.growTicks) return { after: { people, meal, growth }, used: NOTHING };
  return { after: { people: people + 1, meal, growth: 0 }, used: { [dwelling.growsOn]: 1 } };
}
