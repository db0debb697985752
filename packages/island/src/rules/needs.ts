// What a building needs, and what is wrong when it goes without.
import type { Dwelling, Goods, Kind, Recipe, Tier } from './content.ts';

export const NOTHING: Goods = {};

export const amountOf = (goods: Goods, good: string): number => goods[good] ?? 0;

export function plus(goods: Goods, more: Goods, times = 1): Goods {
  const sum = { ...goods };
  for (const good in more) sum[good] = amountOf(goods, good) + more[good] * times;
  return sum;
}

export const minus = (goods: Goods, less: Goods): Goods => plus(goods, less, -1);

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

export const taxOf = (dwelling: Dwelling, people: number): number => people * tierOf(dwelling, people).tax;

/** Every good that a building of this kind may ever ask for, food first. */
export function usedBy({ recipe, dwelling }: Kind): string[] {
  if (!dwelling) return Object.keys(recipe?.takes ?? {});
  return [...new Set([...dwelling.tiers.flatMap((tier) => tier.eats), dwelling.growsOn])];
}

export const PROBLEMS = ['starved', 'full', 'unreachable', 'hungry'] as const;

export interface Trouble {
  problem: (typeof PROBLEMS)[number];
  /** What it lacks or has too much of; empty when it is unreachable. */
  good: string;
}

/** Why a producer has stopped; undefined while it works. */
export function stoppageOf(recipe: Recipe, capacity: number, held: Goods): Trouble | undefined {
  for (const good in recipe.makes) {
    if (amountOf(held, good) + recipe.makes[good] > capacity) return { problem: 'full', good };
  }
  for (const good in recipe.takes) {
    if (amountOf(held, good) < recipe.takes[good]) return { problem: 'starved', good };
  }
  return undefined;
}

export function troubleOf(kind: Kind, held: Goods, people: number, isServed: boolean): Trouble | undefined {
  const { recipe, dwelling } = kind;
  if (!isServed) return { problem: 'unreachable', good: '' };
  if (recipe) return stoppageOf(recipe, kind.capacity, held);
  if (!dwelling) return undefined;
  const hunger = hungerOf(dwelling, people, held);
  if (hunger) return { problem: 'hungry', good: hunger };
  // A house that has filled its tier is content: the next tier is an offer, not a need.
  const good = people < tierOf(dwelling, people).people && awaitedBy(dwelling, people, held);
  return good ? { problem: 'starved', good } : undefined;
}
