import { t } from '@lingui/core/macro';
import { GridShape, inIndexOrder } from '@parlour/play/ecs';
import { Grid, useMedia } from '@parlour/ui';
import type { Entity, World } from 'koota';
import { useActions, useQuery, useTrait, useWorld } from 'koota/react';
import { useLayoutEffect, useMemo, type CSSProperties, type ReactElement } from 'react';
import { coach, vaneActions } from '../ecs/actions.ts';
import { Gears, IsPinned, Score, Vane, Wind } from '../ecs/traits.ts';
import type { Play } from './handlers.ts';
import { Machinery, Spotlight } from './Machinery.tsx';
import { phoneAspect, planVillage, type Plan } from './plan.ts';
import { Sky } from './Sky.tsx';
import { useHold } from './useHold.ts';
import { VaneCell } from './VaneCell.tsx';
import './village.css';

const PORTRAIT = '(orientation: portrait)';

function planStreet(vanes: readonly Entity[], isPortrait: boolean): Plan {
  // A pinned vane is never turned, so its own links do nothing.
  const links = vanes.map((vane) => (vane.has(IsPinned) ? [] : (vane.get(Gears)?.links ?? [])));
  return planVillage(links.length > 0 ? links : [[]], isPortrait ? phoneAspect(links.length) : 1.5);
}

/** Done before a village is first drawn, or its houses would stand in the wrong rows for a frame. */
export function shapeStreet(world: World): void {
  const { columns } = planStreet(inIndexOrder(world.query(Vane), Vane), matchMedia(PORTRAIT).matches);
  vaneActions(world).wrapStreet(columns);
}

/** With more vanes than this the dials are small, and their swing would be most of a key's cost. */
const MOST_SWINGING = 12;

/** With shafts closer than this, all but the one in hand stand back. */
const CROWDED_PITCH = 13;

export function Village({ move, inspect }: Pick<Play, 'move' | 'inspect'>): ReactElement {
  const world = useWorld();
  const { wrapStreet } = useActions(vaneActions);
  const found = useQuery(Vane);
  const vanes = useMemo(() => inIndexOrder(found, Vane), [found]);
  const target = useTrait(world, Wind)?.target ?? 0;
  const isWon = useTrait(world, Score)?.won;
  const isCoaching = Boolean(useTrait(world, coach.Coaching)?.advice);
  const { isHolding, listeners } = useHold(inspect, (vane) => move({ settle: vane }));
  const isPortrait = useMedia(PORTRAIT);
  const plan = useMemo(() => planStreet(vanes, isPortrait), [vanes, isPortrait]);
  const { columns, roofHeight } = plan;
  const shapedColumns = useTrait(world, GridShape)?.columns;
  const cells = useMemo(
    () =>
      vanes.map((vane, index) => (
        <VaneCell key={vane} vane={vane} index={index} target={target} roofHeight={roofHeight} />
      )),
    [vanes, target, roofHeight],
  );

  useLayoutEffect(() => {
    if (shapedColumns !== columns) wrapStreet(columns);
  }, [wrapStreet, shapedColumns, columns]);

  const measures = {
    '--width': plan.width,
    '--height': plan.height,
    '--cell-width': plan.cell.width,
    '--cell-height': plan.cell.height,
    '--roof-height': roofHeight,
    '--alley': plan.margin,
  } as CSSProperties;
  return (
    <div className="scene village-scene" data-won={isWon || undefined} style={measures}>
      <Sky target={target} />
      <div
        className="village"
        data-picked={isCoaching || isHolding || undefined}
        data-crowded={plan.pitch < CROWDED_PITCH || undefined}
        data-still={vanes.length > MOST_SWINGING || undefined}
      >
        <Grid label={t`Village`} onCellClick={move} cells={cells} {...listeners} />
        <Machinery plan={plan} />
        <Spotlight plan={plan} />
      </div>
    </div>
  );
}
