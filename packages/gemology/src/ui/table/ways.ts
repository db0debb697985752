import type { Cell } from '../../rules/board.ts';

export const WAYS = ['Up', 'Down', 'Left', 'Right'] as const;

export type Way = (typeof WAYS)[number];

const STEPS: Record<Way, Cell> = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] };

export const neighbourOf = ([row, column]: Cell, way: Way): Cell => [
  row + STEPS[way][0],
  column + STEPS[way][1],
];

/** The way that a movement mostly goes. */
export function wayOf(right: number, down: number): Way {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'Right' : 'Left';
  return down > 0 ? 'Down' : 'Up';
}
