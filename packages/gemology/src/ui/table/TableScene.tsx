import { t } from '@lingui/core/macro';
import { CONCLUSION, Cursor, GridShape, inIndexOrder } from '@parlour/play/ecs';
import { CommandButton, Grid } from '@parlour/ui';
import { useActions, useQuery, useTrait, useWorld } from 'koota/react';
import {
  memo,
  useEffect,
  useMemo,
  type CSSProperties,
  type DOMAttributes,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { tableActions } from '../../ecs/actions.ts';
import { coach } from '../../ecs/history.ts';
import { Frame, IsFlagged, IsHinted, IsSelected, ResetOffer, Socket } from '../../ecs/traits.ts';
import { TABLE_SIDE } from '../../rules/seating.ts';
import { CascadeLayer } from './CascadeLayer.tsx';
import { SlotCell, type Flag } from './SlotCell.tsx';
import '../gems.css';
import './table.css';
import './pieces.css';

export type Gestures = DOMAttributes<HTMLDivElement>;

/** The cell that a pointer event began in. */
export const cellElementOf = ({ target }: MouseEvent): HTMLElement | null =>
  (target as Element).closest('[data-index]');

/** The part of the table that is drawn, in cells. */
function useView(): { top: number; left: number; rows: number; columns: number; isWhole: boolean } {
  const world = useWorld();
  const { columns, count } = useTrait(world, GridShape) ?? GridShape.schema();
  const { top, left, right } = useTrait(world, Frame) ?? { top: 0, left: 0, right: columns - 1 };
  const view = { top, left, rows: count / columns - top, columns: right - left + 1 };
  return { ...view, isWhole: view.rows * view.columns === count };
}

/** Its slots may be too small to touch unless it is zoomed. */
export function useIsLarge(): boolean {
  return (useTrait(useWorld(), GridShape)?.count ?? 0) > TABLE_SIDE ** 2;
}

interface RailProps {
  className: string;
  after: number;
  count: number;
}

const Rail = memo(function Rail({ className, after, count }: RailProps): ReactElement {
  return (
    <div className={className} aria-hidden="true" translate="no">
      {Array.from({ length: count }, (_, at) => (
        <span key={at}>{after + at + 1}</span>
      ))}
    </div>
  );
});

function useCells(flag: Flag): ReactElement[] {
  const columns = useTrait(useWorld(), GridShape)?.columns ?? 1;
  const sockets = useQuery(Socket);
  const [selected, hinted, flagged] = [useQuery(IsSelected), useQuery(IsHinted), useQuery(IsFlagged)];
  return useMemo(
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
}

interface TableSceneProps {
  gestures: Gestures;
  /** What is wrong with a flagged gem. */
  flag: Flag;
  /** For a click on the woodwork. */
  onTableClick?(): void;
}

/** The sloping table, seen from its foot. */
export function TableScene({ gestures, flag, onTableClick }: TableSceneProps): ReactNode {
  const world = useWorld();
  const { top, left, rows, columns, isWhole } = useView();
  const cells = useCells(flag);
  const isResetOffered = useTrait(world, ResetOffer) !== undefined;
  const isSupposed = (useTrait(world, coach.Coaching)?.step ?? CONCLUSION) !== CONCLUSION;
  const { frameCursor } = useActions(tableActions);
  useEffect(() => world.onChange(Cursor, frameCursor), [world, frameCursor]);

  const style = { '--columns': columns, '--rows': rows, '--top': top, '--left': left } as CSSProperties;
  return (
    <div className="scene sorting-room">
      <div
        role="presentation"
        className="sorting-table"
        style={style}
        data-supposed={isSupposed || undefined}
        onClick={({ target }) => !(target as Element).closest('.cloth, button') && onTableClick?.()}
      >
        <div className="table-top">
          <Rail className="rail-rows" after={top} count={rows} />
          <Rail className="rail-columns" after={left} count={columns} />
          <div className="cloth" data-framed={!isWhole || undefined}>
            <Grid label={t`Sorting table`} className="baize" cells={cells} {...gestures} />
          </div>
          <CascadeLayer />
        </div>
        {isResetOffered && (
          <CommandButton command="restart" className="reset-offer">
            {t`Reset the table`}
          </CommandButton>
        )}
      </div>
    </div>
  );
}
