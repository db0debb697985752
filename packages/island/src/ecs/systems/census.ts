import { shallowEqual, type World } from 'koota';
import { tierOf } from '../../rules/index.ts';
import { Layout } from '../layout.ts';
import { columnOf } from '../stores.ts';
import { Budget, Housing, Settlement } from '../traits.ts';

export function takeCensus(world: World): void {
  const budget = { tax: 0, upkeep: 0 };
  let population = 0;
  const households = columnOf(world, Housing);
  for (const { id, kind } of world.get(Layout)!.sites) {
    budget.upkeep += kind.upkeep;
    if (!kind.dwelling) continue;
    const { people } = households[id];
    population += people;
    budget.tax += people * tierOf(kind.dwelling, people).tax;
  }
  if (!shallowEqual(budget, world.get(Budget))) world.set(Budget, budget);
  const settlement = world.get(Settlement)!;
  if (population !== settlement.population) world.set(Settlement, { ...settlement, population });
}
