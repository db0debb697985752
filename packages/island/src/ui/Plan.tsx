import { Cursor } from '@parlour/play/ecs';
import { cellAt } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { Builder, Scenario, Settlement, Treasury } from '../ecs/index.ts';
import { Layout } from '../ecs/layout.ts';
import { routeFrom } from '../ecs/prospect.ts';
import { kindNamed, pointOf } from '../rules/index.ts';
import { artOf, planFor } from './describe.ts';
import { Sprite } from './Sprite.tsx';
import { useWatched } from './useWatched.ts';

/** The cell under the pointer, until the keys move the cursor. */
function useHoveredCell(): number | undefined {
  const world = useWorld();
  const [cell, setCell] = useState<number>();
  useEffect(() => {
    const follow = (event: PointerEvent): void =>
      setCell(event.pointerType === 'touch' ? undefined : cellAt(event));
    addEventListener('pointermove', follow);
    const stop = world.onChange(Cursor, () => setCell(undefined));
    return () => {
      removeEventListener('pointermove', follow);
      stop();
    };
  }, [world]);
  return cell;
}

/** A ghost of the chosen building with its cost, and the walk to the warehouse from there or from a building. */
export function Plan(): ReactElement {
  const world = useWorld();
  const layout = useWatched(Layout);
  const cursor = useWatched(Cursor).index;
  const hovered = useHoveredCell() ?? Infinity;
  const kind = kindNamed(useWatched(Scenario), useWatched(Builder).kind);
  useWatched(Treasury);
  useWatched(Settlement);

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
