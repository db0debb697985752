import { GridShape, inIndexOrder } from '@parlour/play/ecs';
import { Grid } from '@parlour/ui';
import { useQuery, useTrait, useWorld } from 'koota/react';
import { useMemo, type CSSProperties, type DOMAttributes, type MouseEvent, type ReactNode } from 'react';
import { IsFlagged, IsHinted, IsSelected, Socket } from '../../ecs/traits.ts';
import { TABLE_SIDE } from '../../rules/index.ts';
import { CascadeLayer } from './CascadeLayer.tsx';
import { SlotCell } from './SlotCell.tsx';
import '../gems.css';
import './table.css';
import './pieces.css';

export type Gestures = DOMAttributes<HTMLDivElement>;

/** The cell that a pointer event began in. */
export const cellElementOf = ({ target }: MouseEvent): HTMLElement | null =>
  (target as Element).closest('[data-index]');

/** Its slots may be too small to touch unless it is zoomed. */
export function useIsLarge(): boolean {
  return (useTrait(useWorld(), GridShape)?.count ?? 0) > TABLE_SIDE ** 2;
}

/** The sloping table, seen from its foot. `flag` is what to say of a flagged gem. */
export function TableScene({ gestures, flag }: { gestures: Gestures; flag: string }): ReactNode {
  const { columns, count } = useTrait(useWorld(), GridShape) ?? GridShape.schema();
  const sockets = useQuery(Socket);
  const [selected, hinted, flagged] = [useQuery(IsSelected), useQuery(IsHinted), useQuery(IsFlagged)];
  const cells = useMemo(
    () =>
      inIndexOrder(sockets, Socket).map((socket, index) => (
        <SlotCell
          key={socket}
          socket={socket}
          index={index}
          columns={columns}
          isSelected={selected.includes(socket)}
          isHinted={hinted.includes(socket)}
          flag={flagged.includes(socket) ? flag : undefined}
        />
      )),
    [sockets, columns, selected, hinted, flagged, flag],
  );
  return (
    <div className="scene sorting-room">
      <div
        className="sorting-table"
        style={{ '--columns': columns, '--rows': count / columns } as CSSProperties}
      >
        <div className="table-top">
          <Grid label="Sorting table" className="baize" cells={cells} {...gestures} />
          <CascadeLayer />
        </div>
      </div>
    </div>
  );
}
