import { Cursor } from '@parlour/play/ecs';
import { cellAt } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { isSound, walkFrom } from '../../ecs/outlook.ts';
import { Aim, Builder } from '../../ecs/traits.ts';
import { kindNamed } from '../../rules/content.ts';
import { obstacleTo } from '../../rules/placement.ts';
import { pointOf, type Point } from '../../rules/terrain.ts';
import { artOf, Premises } from '../scene/Premises.tsx';
import { Over } from '../scene/Scene.tsx';
import { Sprite } from '../scene/Sprite.tsx';
import { describeProspect } from '../words/cells.ts';
import { useOutlook, useProspect } from './useOutlook.ts';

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
export function Preview(): ReactElement {
  const outlook = useOutlook();
  const { island } = outlook.content;
  const cursor = useTrait(useWorld(), Cursor)!.index;
  const isAiming = useTrait(useWorld(), Aim)?.isTaken;
  const hovered = useHoveredCell() ?? Infinity;
  const cell = hovered < outlook.ways.length ? hovered : cursor;
  const prospect = useProspect(cell);
  const standing = useMemo(
    () => (outlook.lots.has(cell) ? walkFrom(outlook, cell) : undefined),
    [outlook, cell],
  );
  const route = (prospect?.walk ?? standing)?.route ?? [];
  const dots = route.map((step) => pointOf(island, step)).map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  const point = pointOf(island, cell);
  return (
    <>
      <svg className="island-route" viewBox={`0 0 ${island.width} ${island.height}`} aria-hidden="true">
        <polyline points={dots.join(' ')} />
      </svg>
      {isAiming && outlook.lots.has(cursor) && (
        <Over {...pointOf(island, cursor)} className="island-target" />
      )}
      {prospect && (
        <Over {...point} className="island-preview">
          <Sprite name={artOf(prospect.kind)} />
          <p data-unsound={!isSound(prospect) || undefined} data-below={point.y < 2 || undefined}>
            {describeProspect(prospect)}
          </p>
        </Over>
      )}
    </>
  );
}

/** What a drag would plan, were it to end here. */
export function Trail({ points }: { points: Point[] }): ReactElement[] {
  const { content, lots } = useOutlook();
  const kind = kindNamed(content, useTrait(useWorld(), Builder)!.kind);
  if (!kind) return [];
  return points
    .filter(
      ({ x, y }) =>
        !lots.has(y * content.island.width + x) && !obstacleTo(content, { kind: kind.name, x, y }),
    )
    .map((point, at) => (
      <Over key={at} {...point}>
        <Premises kind={kind} />
      </Over>
    ));
}
