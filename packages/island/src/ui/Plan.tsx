import { Cursor, put } from '@parlour/play/ecs';
import { trait } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, type CSSProperties, type ReactElement } from 'react';
import { Builder, Scenario, Settlement, Treasury } from '../ecs/index.ts';
import { Layout } from '../ecs/layout.ts';
import { routeFrom } from '../ecs/prospect.ts';
import { kindNamed, pointOf } from '../rules/index.ts';
import { planFor } from './describe.ts';
import { artOf, Sprite } from './Sprite.tsx';
import { useWatched } from './useWatched.ts';

/** The cell under the pointer, until the keys move the cursor. */
export const Hover = trait(() => ({ cell: undefined as number | undefined }));

/** A ghost of the chosen building with its cost, and the walk to the warehouse from there or from a building. */
export function Plan(): ReactElement {
  const world = useWorld();
  const layout = useWatched(Layout);
  const cursor = useWatched(Cursor).index;
  const hovered = useTrait(world, Hover)?.cell ?? Infinity;
  const kind = kindNamed(useWatched(Scenario), useWatched(Builder).kind);
  useWatched(Treasury);
  useWatched(Settlement);
  useEffect(() => world.onChange(Cursor, () => put(world, Hover, { cell: undefined })), [world]);

  const { island } = layout;
  const cell = hovered < layout.ways.length ? hovered : cursor;
  const plan = planFor(world, cell);
  const route = plan || layout.isBuilt(cell) ? (routeFrom(layout, cell)?.route ?? []) : [];
  const dots = route.map((step) => pointOf(island, step)).map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  const { x, y } = pointOf(island, cell);
  return (
    <>
      <svg className="island-route" viewBox={`0 0 ${island.width} ${island.height}`} aria-hidden="true">
        <polyline points={dots.join(' ')} />
      </svg>
      {plan && kind && (
        <div className="island-plan" style={{ '--x': x, '--y': y } as CSSProperties} aria-hidden="true">
          <Sprite name={artOf(kind)} />
          <p data-unsound={!plan.isSound || undefined} data-below={y < 2 || undefined}>
            {plan.text}
          </p>
        </div>
      )}
    </>
  );
}
