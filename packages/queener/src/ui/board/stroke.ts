import type { Cell } from '../../rules/board.ts';
import { cellAt, columnOf, rowOf } from '../../rules/geometry.ts';

/** In cells, from the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A hand that heads less steeply than this is following a row or a column. */
const STRAIGHT = 0.8;
/** How far from the middle of its line, in cells, a straight drag may bow. */
const BOW = 1.5;

const squareAt = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** The squares after `from` on the way to `to`: a quick drag jumps several between two events. */
function pathBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / steps),
  }));
}

/**
 * Follows a pointer from `start` on the cell `first`, giving the cells that it has meant so far. It goes by the way that the hand has
 * headed over the last `reach`, so a shorter roll is a tap, a bowed drag keeps its line, and a real turn is taken.
 */
export function followStroke(
  size: number,
  first: Cell,
  start: Point,
  reach: number,
): (point: Point) => Cell[] {
  const trail = [start];
  let last = { x: columnOf(size, first), y: rowOf(size, first) };
  const cells = new Set([first]);

  return (point) => {
    const behind = trail.findLast(({ x, y }) => Math.hypot(point.x - x, point.y - y) >= reach);
    if (!behind && trail.length === 1) return [...cells];
    trail.push(point);
    if (!behind) return [...cells];
    const heading = { x: Math.abs(point.x - behind.x), y: Math.abs(point.y - behind.y) };
    const next = squareAt(point);
    for (const [across, along] of [
      ['x', 'y'],
      ['y', 'x'],
    ] as const) {
      const isNear = Math.abs(point[across] - last[across] - 0.5) < BOW;
      if (isNear && heading[across] < heading[along] * STRAIGHT) next[across] = last[across];
    }
    for (const { x, y } of pathBetween(last, next))
      if (Math.min(x, y) >= 0 && Math.max(x, y) < size) cells.add(cellAt(size, y, x));
    last = next;
    return [...cells];
  };
}
