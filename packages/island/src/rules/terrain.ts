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
