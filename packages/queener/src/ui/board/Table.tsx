import { inIndexOrder } from '@parlour/play/ecs';
import { Grid } from '@parlour/ui';
import type { Entity } from 'koota';
import { useQuery } from 'koota/react';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  type ComponentProps,
  type CSSProperties,
  type ReactElement,
} from 'react';
import { Square } from '../../ecs/traits.ts';
import type { Board, Cell } from '../../rules/board.ts';
import { Borders } from './Borders.tsx';
import { watchGestures, type Gestures } from './gestures.ts';
import { Rulers } from './Rulers.tsx';
import './table.css';

interface TableProps extends ComponentProps<'div'> {
  board: Board;
  gestures: Gestures;
  /** Every cell is looked at again when this function changes, so memoise it. */
  drawCell(square: Entity, cell: Cell): ReactElement;
}

/** The scene of the game and of the editor: a board on its cloth. */
export function Table({ board, gestures, drawCell, style, ...rest }: TableProps): ReactElement {
  const { size } = board;
  const squares = useQuery(Square);
  const cells = useMemo(() => inIndexOrder(squares, Square).map(drawCell), [squares, drawCell]);
  const tap = useEffectEvent(gestures.tap);
  const preview = useEffectEvent(gestures.preview);
  const drag = useEffectEvent(gestures.drag);
  const mark = useEffectEvent((cell: Cell) => gestures.mark?.(cell));
  const hasMark = gestures.mark !== undefined;
  useEffect(
    () => watchGestures(size, { tap, preview, drag, mark: hasMark ? mark : undefined }),
    [size, hasMark],
  );

  const shape = { '--columns': size, '--rows': size, ...style } as CSSProperties;
  return (
    <div className="scene queener-scene queener-cloth" style={shape} {...rest}>
      <div className="square-board queener-table">
        <Rulers size={size} />
        <div className="queener-board">
          <Grid label={`Board, ${size} by ${size}`} cells={cells} />
          <Borders board={board} />
        </div>
      </div>
    </div>
  );
}
