import { createRandom } from '@parlour/play';
import type { Island } from '../../rules/content.ts';
import { terrainAt, type Point } from '../../rules/terrain.ts';

/** The four ways out of a cell, clockwise from north. */
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The middle of a side where land meets water. */
export interface Shore extends Point {
  side: number;
  /** From 0 to 1: how far the beach bulges here. It stays narrow in a channel. */
  bulge: number;
}

/** Walks each coast with the land on its right hand. */
export function coastsOf(island: Island): Shore[][] {
  const isLand = (x: number, y: number): boolean => terrainAt(island, x, y) !== 'water';
  const random = createRandom('coast');
  const seen = new Set<string>();
  const coasts = [];
  for (let start = 0; start < island.width * island.height * 4; start++) {
    let side = start % 4;
    let x = Math.floor(start / 4) % island.width;
    let y = Math.floor(start / 4 / island.width);
    const coast: Shore[] = [];
    while (isLand(x, y) && !seen.has(`${x},${y},${side}`)) {
      const [outX, outY] = WAYS[side];
      const [onX, onY] = WAYS[(side + 1) % 4];
      if (isLand(x + outX, y + outY)) break;
      seen.add(`${x},${y},${side}`);
      const swell = (1 + Math.sin(coast.length * 0.8)) * 0.35 + random.next() * 0.3;
      const bulge = isLand(x + 2 * outX, y + 2 * outY) ? 0 : swell;
      coast.push({ x: x + (1 + outX) / 2, y: y + (1 + outY) / 2, side, bulge });
      if (!isLand(x + onX, y + onY)) side = (side + 1) % 4;
      else if (!isLand(x + onX + outX, y + onY + outY)) [x, y] = [x + onX, y + onY];
      else [x, y, side] = [x + onX + outX, y + onY + outY, (side + 3) % 4];
    }
    if (coast.length > 0) coasts.push(coast);
  }
  return coasts;
}

export const offshore = ({ x, y }: Point, side: number, cells: number): Point => ({
  x: x + WAYS[side][0] * cells,
  y: y + WAYS[side][1] * cells,
});

/** An SVG path, in cells, that follows the coasts from `least` to `least + wander` out to sea. */
export function coastPath(coasts: Shore[][], least: number, wander: number): string {
  const loops = coasts.map((coast) => {
    const points = coast.flatMap((shore, at) => {
      const point = offshore(shore, shore.side, least + shore.bulge * wander);
      const { side } = coast[(at + 1) % coast.length];
      // A headland needs its corner, or the curve would cut through the cell.
      return side === (shore.side + 1) % 4
        ? [point, offshore(offshore(shore, shore.side, least), side, 0.5 + least)]
        : point;
    });
    const halfway = (at: number): string => {
      const [from, to] = [points[at], points[(at + 1) % points.length]];
      return `${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
    };
    return `M${halfway(points.length - 1)}${points.map(({ x, y }, at) => `Q${x} ${y} ${halfway(at)}`).join('')}Z`;
  });
  return loops.join('');
}
