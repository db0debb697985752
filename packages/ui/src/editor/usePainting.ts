import { cursorActions, GridShape, need } from '@parlour/play/ecs';
import { useWorld } from 'koota/react';
import { useRef, type DOMAttributes } from 'react';
import { cellAt, cellIndexOf } from '../board/Cell.tsx';

/** In cells: how far a tap may roll, and how far a straight stroke may bow. */
const ROLL = 0.5;
const BOW = 0.75;

interface Brush {
  /** Uses the tool on the cursor's cell. */
  tap(): void;
  /** False if it changed nothing. Left out by a tool that is not dragged. */
  stroke?(cells: number[]): boolean;
  /** Takes back the last edit, leaving nothing to redo. */
  retract(): void;
}

interface Stroke {
  x: number;
  y: number;
  width: number;
  cells: number[];
  /** The cell that the pointer was last over. */
  last: number;
  /** It has been played, and must be taken back before it is played again, longer. */
  isPlayed: boolean;
}

/** The cells from `from`, which is left out, to `to`: a quick pointer jumps over some. */
function pathBetween(from: number, to: number, columns: number): number[] {
  const [down, right] = [
    Math.floor(to / columns) - Math.floor(from / columns),
    (to % columns) - (from % columns),
  ];
  const steps = Math.max(Math.abs(down), Math.abs(right));
  const along = (way: number, step: number): number => Math.round((way * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => from + along(down, step) * columns + along(right, step));
}

/** For a `Grid`: a click uses the tool on one cell, and a drag on every cell that it crosses, as one undo step. */
export function usePainting({ tap, stroke: paint, retract }: Brush): DOMAttributes<HTMLDivElement> {
  const world = useWorld();
  const stroke = useRef<Stroke>(null);

  return {
    onPointerDown({ target, isPrimary, button, clientX: x, clientY: y }) {
      const element = (target as Element).closest('[data-index]');
      const cell = cellIndexOf(element);
      // A second finger makes it a pinch, which paints nothing.
      if (!isPrimary && stroke.current?.isPlayed) retract();
      stroke.current = null;
      if (!element || cell === undefined || button !== 0 || !isPrimary) return;
      const { width } = element.getBoundingClientRect();
      stroke.current = { x, y, width, cells: [cell], last: cell, isPlayed: false };
    },
    onPointerMove(event) {
      if (event.buttons === 0) stroke.current = null;
      const over = stroke.current && paint ? cellAt(event) : undefined;
      if (!stroke.current || !paint || over === undefined) return;
      const { x, y, width, cells, last, isPlayed } = stroke.current;
      const [right, down] = [Math.abs(event.clientX - x) / width, Math.abs(event.clientY - y) / width];
      if (Math.hypot(right, down) < ROLL) return;
      const { columns } = need(world, GridShape);
      const row = Math.floor((down < BOW && right > down ? cells[0] : over) / columns);
      const cell = row * columns + ((right < BOW && down > right ? cells[0] : over) % columns);
      const longer = [...new Set([...cells, ...pathBetween(last, cell, columns)])];
      stroke.current.last = cell;
      if (longer.length === cells.length) return;
      if (isPlayed) retract();
      cursorActions(world).setCursor(cell);
      stroke.current = { ...stroke.current, cells: longer, isPlayed: paint(longer) };
    },
    onClick({ target }) {
      if (cellIndexOf(target as Element) !== undefined && !stroke.current?.isPlayed) tap();
      stroke.current = null;
    },
  };
}
