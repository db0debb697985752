import { put } from '@parlour/play/ecs';
import type { World } from 'koota';
import { tierOf } from '../../rules/index.ts';
import { Surveyed } from '../layout.ts';
import { Budget, Housing, Settlement } from '../traits.ts';

export function takeCensus(world: World): void {
  const budget = { tax: 0, upkeep: 0 };
  let population = 0;
  world.query(Surveyed).readEach(([{ kind }]) => (budget.upkeep += kind.upkeep));
  world.query(Housing, Surveyed).readEach(([{ people }, { kind }]) => {
    population += people;
    budget.tax += people * tierOf(kind.dwelling!, people).tax;
  });
  put(world, Budget, budget);
  put(world, Settlement, { ...world.get(Settlement)!, population });
}
