import { GridShape, inIndexOrder } from '@parlour/play/ecs';
import { Grid, useMedia } from '@parlour/ui';
import { useActions, useQuery, useTrait, useWorld } from 'koota/react';
import { useLayoutEffect, useMemo, type CSSProperties, type ReactElement } from 'react';
import { vaneActions } from '../ecs/actions.ts';
import { Score, Vane, Wind } from '../ecs/traits.ts';
import { bestColumns } from './layout.ts';
import { Links } from './Links.tsx';
import { Sky } from './Sky.tsx';
import { VaneCell } from './VaneCell.tsx';
import './village.css';

export function Village({ onTurn }: { onTurn(vane: number): void }): ReactElement {
  const world = useWorld();
  const { wrapStreet } = useActions(vaneActions);
  const found = useQuery(Vane);
  const vanes = useMemo(() => inIndexOrder(found, Vane), [found]);
  const target = useTrait(world, Wind)?.target ?? 0;
  const isWon = useTrait(world, Score)?.won;
  const columns = bestColumns(vanes.length, useMedia('(orientation: portrait)') ? 1 : 1.8);
  const shapedColumns = useTrait(world, GridShape)?.columns;
  const cells = useMemo(
    () => vanes.map((vane, index) => <VaneCell key={vane} vane={vane} index={index} target={target} />),
    [vanes, target],
  );

  useLayoutEffect(() => {
    if (shapedColumns !== columns) wrapStreet(columns);
  }, [wrapStreet, shapedColumns, columns]);

  const shape = { '--columns': columns, '--rows': Math.ceil(vanes.length / columns) } as CSSProperties;
  return (
    <div className="scene village-scene" data-won={isWon || undefined} style={shape}>
      <Sky target={target} />
      <div className="village">
        <Grid label="Village" onCellClick={onTurn} cells={cells} />
        <Links vanes={vanes} columns={columns} />
      </div>
    </div>
  );
}
