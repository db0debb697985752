import type { World } from 'koota';
import { stoppageOf } from '../../rules/index.ts';
import { inReadingOrder, Surveyed, type Site } from '../layout.ts';
import { record, store } from '../stores.ts';
import { Producer, Storage } from '../traits.ts';

/** A batch uses its inputs only as it is finished, so no good is ever half made. */
export function produce(world: World): void {
  const finished: Site[] = [];
  world.query(Producer, Storage, Surveyed).updateEach(
    (traits) => {
      const [producer, { goods }, site] = traits;
      const recipe = site.kind.recipe!;
      if (stoppageOf(recipe, site.capacity, goods)) return;
      traits[0] = { progress: (producer.progress + 1) % recipe.ticks };
      if (traits[0].progress === 0) finished.push(site);
    },
    { changeDetection: 'never' },
  );
  for (const { entity, kind } of finished.sort(inReadingOrder)) {
    const { takes, makes } = kind.recipe!;
    store(entity, takes, -1);
    store(entity, makes);
    record(world, 'consumed', takes);
    record(world, 'made', makes);
  }
}
