// A tick of work, home life and money. The game's systems and the planner's trials both call these.
import type { Content, Dwelling, Goods } from '../content.ts';
import { hungerOf, tierOf } from '../needs.ts';
import type { Site } from './site.ts';

export type Status = 'ongoing' | 'won' | 'lost';

/** True if a batch was finished. It uses its inputs only then, so no good is ever half made. */
export function produce(site: Site): boolean {
  if (site.isStale) site.review();
  if (!site.isWorking) return false;
  const { takes, makes, ticks } = site.kind.recipe!;
  if (++site.progress < ticks) return false;
  site.progress = 0;
  site.storeAll(takes, -1);
  site.storeAll(makes, 1);
  return true;
}

/** A missed meal drives one person away. */
function eat(site: Site, dwelling: Dwelling): Goods {
  const { people, goods } = site;
  const meal = Object.fromEntries(
    tierOf(dwelling, people).eats.map((good) => [good, Math.min(1, goods[good])]),
  );
  if (hungerOf(dwelling, people, goods)) site.house(people - 1);
  site.meal = 0;
  site.storeAll(meal, -1);
  return meal;
}

function grow(site: Site, { growsOn }: Dwelling): Goods {
  const used = { [growsOn]: 1 };
  site.growth = 0;
  site.house(site.people + 1);
  site.storeAll(used, -1);
  return used;
}

/** A tick of a house's life. Gives what it used up, if there was a meal or a newcomer. */
export function live(site: Site): Goods | undefined {
  const dwelling = site.kind.dwelling!;
  site.meal += site.people;
  if (site.meal >= site.mealAt) return eat(site, dwelling);
  if (site.isStale) site.review();
  site.growth = site.isGrowing ? site.growth + 1 : 0;
  return site.growth < dwelling.growTicks ? undefined : grow(site, dwelling);
}

/** `change` is the part of a coin not yet paid, counted in ticks of a minute. */
export interface Books {
  gold: number;
  change: number;
  debtTicks: number;
}

/** Pays a tick's share of a minute's income, in whole numbers so that no rounding can drift. */
export function settle({ clock }: Content, books: Books, income: number): void {
  const minute = clock.ticksPerSecond * 60;
  const coins = Math.trunc((books.change + income) / minute);
  books.change += income - coins * minute;
  books.gold += coins;
  if (books.gold >= 0) books.debtTicks = 0;
  // Creditors wait while a debt is being paid off.
  else if (income <= 0) books.debtTicks++;
}

export function judge({ start, clock }: Content, population: number, debtTicks: number): Status {
  if (population >= start.goal) return 'won';
  return debtTicks >= clock.graceTicks ? 'lost' : 'ongoing';
}
