import { inIndexOrder } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import { vaneActions } from '../ecs/actions.ts';
import { Gears, IsPinned, Vane } from '../ecs/traits.ts';
import { planVillage, type Plan } from './plan.ts';

export const PORTRAIT = '(orientation: portrait)';

export function planStreet(vanes: readonly Entity[], isPortrait: boolean): Plan {
  // A pinned vane is never turned, so its own links do nothing.
  const links = vanes.map((vane) => (vane.has(IsPinned) ? [] : (vane.get(Gears)?.links ?? [])));
  return planVillage(links.length > 0 ? links : [[]], isPortrait ? 1 : 1.5);
}

/** Done before a village is first drawn, or its houses would stand in the wrong rows for a frame. */
export function shapeStreet(world: World): void {
  const { columns } = planStreet(inIndexOrder(world.query(Vane), Vane), matchMedia(PORTRAIT).matches);
  vaneActions(world).wrapStreet(columns);
}
