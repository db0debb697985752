import { t } from '@lingui/core/macro';
import { Cursor, inIndexOrder } from '@parlour/play/ecs';
import { Grid } from '@parlour/ui';
import type { Entity } from 'koota';
import { useQuery, useTrait, useWorld } from 'koota/react';
import {
  memo,
  useEffect,
  useEffectEvent,
  useMemo,
  type ComponentProps,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Square } from '../../ecs/traits.ts';
import type { Board, Cell } from '../../rules/board.ts';
import { columnOf, rowOf } from '../../rules/geometry.ts';
import { watchGestures, type Gestures } from './gestures.ts';
import { bordersPath } from './Miniature.tsx';
import './table.css';

const Borders = memo(function Borders({ board }: { board: Board }): ReactElement {
  return (
    <svg viewBox={`0 0 ${board.size} ${board.size}`} className="queener-borders" aria-hidden="true">
      <path d={bordersPath(board)} />
    </svg>
  );
});

/** Row and column numbers, by which the coach and the messages name cells. A marker follows the cursor. */
function Rulers({ size }: { size: number }): ReactNode {
  const cursor = useTrait(useWorld(), Cursor)?.index ?? 0;
  const numbers = useMemo(
    () => Array.from({ length: size }, (_, line) => <span key={line} data-number={line + 1} />),
    [size],
  );
  const markers = {
    columns: `translateX(${columnOf(size, cursor) * 100}%)`,
    rows: `translateY(${rowOf(size, cursor) * 100}%)`,
  };
  return Object.entries(markers).map(([side, transform]) => (
    <div key={side} className="queener-ruler" data-side={side} aria-hidden="true">
      {numbers}
      <i style={{ transform }} />
    </div>
  ));
}

interface TableProps extends ComponentProps<'div'> {
  board: Board;
  gestures: Gestures;
  /** Every cell is looked at again when this function changes, so memoise it. */
  drawCell(square: Entity, cell: Cell): ReactElement;
}

/** The scene of the game and of the editor: a board on its cloth. */
export function Table({ board, gestures, drawCell, style, children, ...rest }: TableProps): ReactElement {
  const { size, stars } = board;
  const squares = useQuery(Square);
  const cells = useMemo(() => inIndexOrder(squares, Square).map(drawCell), [squares, drawCell]);
  const latest = useEffectEvent(() => gestures);
  useEffect(() => watchGestures(size, () => latest()), [size]);

  const shape = { '--columns': size, '--rows': size, ...style } as CSSProperties;
  return (
    <div className="scene queener-scene queener-cloth" style={shape} {...rest}>
      <div className="square-board queener-table">
        <Rulers size={size} />
        <div className="queener-board" data-stars={stars}>
          <Grid
            label={stars ? t`Board, ${size} by ${size}, ${stars} stars` : t`Board, ${size} by ${size}`}
            cells={cells}
          />
          <Borders board={board} />
          {children}
        </div>
      </div>
    </div>
  );
}
