import { cellAt } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useRef } from 'react';
import { Brush, layoutHistory, type Edit } from '../../ecs/layout.ts';
import { cellAtIndex, indexOf, pointAt } from '../../ecs/sockets.ts';
import type { Cell } from '../../rules/board.ts';
import { cellElementOf, type Gestures } from '../table/TableScene.tsx';

/** In cells: how far a tap may roll, and how far a straight stroke may bow. */
const ROLL = 0.5;
const BOW = 0.75;

interface Stroke {
  x: number;
  y: number;
  width: number;
  cells: Cell[];
  /** The slot that the pointer was last over. */
  last: Cell;
  /** It has been played, and must be taken back before it is played again, longer. */
  isPlayed: boolean;
}

/** The slots from `from`, which is left out, to `to`: a quick pointer jumps over some. */
function pathBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number): number =>
    from[axis] + Math.round(((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
}

/** A click uses the brush on one slot. A drag paints every slot that it crosses, as one undo step. */
export function usePaintGestures(onClick: () => void, play: (edit: Edit) => boolean): Gestures {
  const world = useWorld();
  const { retract } = useActions(layoutHistory.actions);
  const stroke = useRef<Stroke>(null);
  return {
    onPointerDown(event) {
      const element = cellElementOf(event);
      // A second finger makes it a pinch, which paints nothing.
      if (!event.isPrimary && stroke.current?.isPlayed) retract();
      stroke.current = null;
      if (!element || event.button !== 0 || !event.isPrimary) return;
      const cells = [cellAtIndex(world, Number(element.dataset.index))];
      const { width } = element.getBoundingClientRect();
      stroke.current = { x: event.clientX, y: event.clientY, width, cells, last: cells[0], isPlayed: false };
    },
    onPointerMove(event) {
      const paint = world.get(Brush)?.paint;
      if (event.buttons === 0) stroke.current = null;
      const index = stroke.current && paint ? cellAt(event) : undefined;
      if (!stroke.current || !paint || index === undefined) return;
      const { x, y, width, cells, last, isPlayed } = stroke.current;
      const [right, down] = [Math.abs(event.clientX - x) / width, Math.abs(event.clientY - y) / width];
      if (Math.hypot(right, down) < ROLL) return;
      const [row, column] = cellAtIndex(world, index);
      const cell: Cell = [
        down < BOW && right > down ? cells[0][0] : row,
        right < BOW && down > right ? cells[0][1] : column,
      ];
      const painted = cells.map((each) => indexOf(world, each));
      const added = pathBetween(last, cell).filter((each) => !painted.includes(indexOf(world, each)));
      stroke.current.last = cell;
      if (added.length === 0) return;
      if (isPlayed) retract();
      pointAt(world, cell);
      stroke.current = {
        ...stroke.current,
        cells: [...cells, ...added],
        isPlayed: play({ paint, cells: [...cells, ...added] }),
      };
    },
    onClick(event) {
      if (cellElementOf(event) && !stroke.current?.isPlayed) onClick();
      stroke.current = null;
    },
  };
}
