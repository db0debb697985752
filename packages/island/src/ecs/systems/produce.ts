import type { World } from 'koota';
import { stoppageOf } from '../../rules/index.ts';
import { Layout } from '../layout.ts';
import { columnOf, record, store } from '../stores.ts';
import { Producer, Storage } from '../traits.ts';

/** A batch uses its inputs only as it is finished, so no good is ever half made. */
export function produce(world: World): void {
  const storage = columnOf(world, Storage);
  const producers = columnOf(world, Producer);
  for (const { entity, id, kind } of world.get(Layout)!.sites) {
    const { recipe } = kind;
    if (!recipe || stoppageOf(recipe, kind.capacity, storage[id].goods)) continue;
    const progress = (producers[id].progress + 1) % recipe.ticks;
    producers[id] = { progress };
    if (progress > 0) continue;
    store(entity, recipe.takes, -1);
    store(entity, recipe.makes);
    record(world, 'consumed', recipe.takes);
    record(world, 'made', recipe.makes);
  }
}
