import type { Island } from './content.ts';
import { cellAt, pointOf, sidesOf, terrainAt } from './terrain.ts';

/** For each cell, the neighbours that are ground or forest. It never changes during a game. */
export type Ways = readonly (readonly number[])[];

/** Steps from each cell to a goal, or `UNREACHABLE`. */
export type Distances = Uint16Array;

export const UNREACHABLE = 0xffff;

export function waysOf(island: Island): Ways {
  return Array.from({ length: island.width * island.height }, (_, cell) => {
    const { x, y } = pointOf(island, cell);
    return sidesOf(x, y)
      .filter((side) => ['ground', 'forest'].includes(terrainAt(island, side.x, side.y)))
      .map((side) => cellAt(island, side.x, side.y));
  });
}

/** Breadth-first from the goals. A walk may begin or end in a building, but never passes through one. */
export function distancesTo(ways: Ways, isBuilt: (cell: number) => boolean, goals: number[]): Distances {
  const distances = new Uint16Array(ways.length).fill(UNREACHABLE);
  const queue = [...goals];
  for (const goal of goals) distances[goal] = 0;
  for (const cell of queue) {
    for (const next of ways[cell]) {
      if (distances[next] !== UNREACHABLE) continue;
      distances[next] = distances[cell] + 1;
      if (!isBuilt(next)) queue.push(next);
    }
  }
  return distances;
}

/** The next cell of a shortest walk, if there is one. No route is kept, so none can go stale. */
export function stepFrom(
  ways: Ways,
  isBuilt: (cell: number) => boolean,
  distances: Distances,
  cell: number,
): number | undefined {
  const left = distances[cell] - 1;
  return ways[cell].find((next) => distances[next] === left && (left === 0 || !isBuilt(next)));
}
