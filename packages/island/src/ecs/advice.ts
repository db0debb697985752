import type { World } from 'koota';
import { amountOf, isResting, tierOf, type Content, type Kind } from '../rules/index.ts';
import { Layout } from './layout.ts';
import { Carrier, Name, Scenario } from './traits.ts';

/** How much of a good a building makes and uses in a minute, when full of people and never kept waiting. */
function ratesOf(
  { clock }: Content,
  { recipe, dwelling }: Kind,
  good: string,
): { made: number; used: number } {
  const minute = clock.ticksPerSecond * 60;
  if (recipe) {
    const batches = minute / recipe.ticks;
    return { made: amountOf(recipe.makes, good) * batches, used: amountOf(recipe.takes, good) * batches };
  }
  const isEaten = dwelling && tierOf(dwelling, Infinity).eats.includes(good);
  return { made: 0, used: isEaten ? minute / dwelling.mealTicks : 0 };
}

/** The first thing that stands between this layout and the goal. */
export function adviceFor(world: World): string {
  const content = world.get(Scenario)!;
  const { sites, warehouses } = world.get(Layout)!;
  const makerOf = (good: string): Kind | undefined => content.kinds.find((kind) => kind.recipe?.makes[good]);
  const total = (good: string, side: 'made' | 'used'): number =>
    Math.round(sites.reduce((sum, { kind }) => sum + ratesOf(content, kind, good)[side], 0));

  if (warehouses.length === 0) return 'Build a warehouse: without one there are no carriers.';
  const stranded = sites.find((site) => !site.depot);
  if (stranded)
    return `No carrier can reach ${stranded.entity.get(Name)!.value}. Clear a way, or build a warehouse by it.`;

  const dwelling = content.kinds.find((kind) => kind.dwelling)?.dwelling;
  const tiers = dwelling?.tiers ?? [];
  const room = sites.reduce(
    (sum, { kind }) => sum + (kind.dwelling ? tierOf(kind.dwelling, Infinity).people : 0),
    0,
  );
  // Dearer goods can wait until there are taxpayers to afford them.
  const needs = [
    dwelling?.growsOn ?? [],
    ...(room > 0 ? tiers : tiers.slice(0, 1)).map((tier) => tier.eats),
  ].flat();
  for (const need of new Set(needs)) {
    const chain = [...Object.keys(makerOf(need)?.recipe?.takes ?? {}), need];
    const missing = chain.find((good) => makerOf(good) && total(good, 'made') === 0);
    if (missing)
      return `Nothing makes ${missing}, and houses need ${need}. Build a ${makerOf(missing)!.name}.`;
    const short = chain.find((good) => makerOf(good) && total(good, 'made') < total(need, 'used'));
    if (short) {
      const rates = `${total(need, 'used')} ${need} a minute, and you make ${total(short, 'made')} ${short}`;
      return `Full houses will use ${rates}. Build another ${makerOf(short)!.name}.`;
    }
  }
  if (room < content.start.goal)
    return `Your houses have room for ${room} of ${content.start.goal} people. Build more.`;

  const overworked = warehouses.find(({ crew }) => !crew.some((carrier) => isResting(carrier.get(Carrier)!)));
  return overworked
    ? `Every carrier of ${overworked.entity.get(Name)!.value} is out. If that lasts, shorten their walks or add a warehouse.`
    : `You have all that you need. More ${dwelling?.growsOn ?? 'time'} would bring people sooner.`;
}
