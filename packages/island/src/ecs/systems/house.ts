import type { World } from 'koota';
import { hungerOf, live, NOTHING } from '../../rules/index.ts';
import { Layout } from '../layout.ts';
import { report } from '../messages.ts';
import { columnOf, record, store } from '../stores.ts';
import { Housing, Name, Storage } from '../traits.ts';

export function housePeople(world: World): void {
  const storage = columnOf(world, Storage);
  const households = columnOf(world, Housing);
  for (const { entity, id, kind } of world.get(Layout)!.sites) {
    if (!kind.dwelling) continue;
    const before = households[id];
    const held = storage[id].goods;
    const { after, used } = live(kind.dwelling, before, held);
    households[id] = after;
    if (used === NOTHING) continue;
    if (after.people !== before.people) entity.changed(Housing);
    store(entity, used, -1);
    record(world, 'consumed', used);
    if (after.people < before.people) {
      const good = hungerOf(kind.dwelling, before.people, held);
      report(world, 'leaving', `People are leaving ${entity.get(Name)!.value} for want of ${good}.`);
    }
  }
}
