import type { Island, Terrain } from './content.ts';

export const TERRAIN_BY_SIGN: Readonly<Record<string, Terrain>> = {
  '.': 'ground',
  '~': 'water',
  '#': 'rock',
  T: 'forest',
};

export interface Point {
  x: number;
  y: number;
}

export function isInside({ width, height }: Island, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

/** Cells are numbered in reading order. */
export const cellAt = ({ width }: Island, x: number, y: number): number => y * width + x;

export const pointOf = ({ width }: Island, cell: number): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

/** Beyond the map lies the sea. */
export function terrainAt(island: Island, x: number, y: number): Terrain {
  return isInside(island, x, y) ? TERRAIN_BY_SIGN[island.terrain?.[y][x] ?? '.'] : 'water';
}

export const sidesOf = (x: number, y: number): Point[] => [
  { x, y: y - 1 },
  { x: x + 1, y },
  { x, y: y + 1 },
  { x: x - 1, y },
];

export function isBeside(island: Island, x: number, y: number, terrain: Terrain): boolean {
  return sidesOf(x, y).some((side) => terrainAt(island, side.x, side.y) === terrain);
}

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
