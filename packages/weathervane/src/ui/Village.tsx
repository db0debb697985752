import { GridShape, inIndexOrder } from '@parlour/play/ecs';
import { Grid, useMedia } from '@parlour/ui';
import { useActions, useQuery, useTrait, useWorld } from 'koota/react';
import { useLayoutEffect, useMemo, type CSSProperties, type ReactElement } from 'react';
import { vaneActions } from '../ecs/actions.ts';
import { Coaching, Score, Vane, Wind } from '../ecs/traits.ts';
import type { Play } from './handlers.ts';
import { Machinery, Spotlight } from './Machinery.tsx';
import { Sky } from './Sky.tsx';
import { planStreet, PORTRAIT } from './street.ts';
import { useHold } from './useHold.ts';
import { VaneCell } from './VaneCell.tsx';
import './village.css';

/** With more vanes than this the dials are small, and their swing would be most of a key's cost. */
const MOST_SWINGING = 12;

export function Village({ move, inspect }: Pick<Play, 'move' | 'inspect'>): ReactElement {
  const world = useWorld();
  const { wrapStreet } = useActions(vaneActions);
  const found = useQuery(Vane);
  const vanes = useMemo(() => inIndexOrder(found, Vane), [found]);
  const target = useTrait(world, Wind)?.target ?? 0;
  const isWon = useTrait(world, Score)?.won;
  const isCoaching = Boolean(useTrait(world, Coaching)?.hint);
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
        data-still={vanes.length > MOST_SWINGING || undefined}
      >
        <Grid label="Village" onCellClick={move} cells={cells} {...listeners} />
        <Machinery plan={plan} />
        <Spotlight plan={plan} />
      </div>
    </div>
  );
}
