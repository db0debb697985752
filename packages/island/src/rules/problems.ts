import type { Kind, Recipe } from './content.ts';
import { amountOf, lacking, type Goods } from './goods.ts';
import { awaitedBy, hungerOf, tierOf } from './housing.ts';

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
  const good = lacking(held, recipe.takes);
  return good ? { problem: 'starved', good } : undefined;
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

/** "starved of logs", "hungry for fish", "full of planks", "unreachable". */
export function describeTrouble({ problem, good }: Trouble): string {
  return good ? `${problem} ${problem === 'hungry' ? 'for' : 'of'} ${good}` : problem;
}
