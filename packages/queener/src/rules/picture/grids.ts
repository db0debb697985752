import type { Box } from './pixels.ts';

/** Where a board may be. The box runs along the middle of its outermost lines. */
export interface Grid extends Box {
  size: number;
}

export const scaled = ({ left, top, width, height, size }: Grid, x: number, y: number): Grid => ({
  left: left * x,
  top: top * y,
  width: width * x,
  height: height * y,
  size,
});

export const isSame = (a: Grid, b: Grid): boolean =>
  a.size === b.size &&
  (['left', 'top', 'width', 'height'] as const).every(
    (side) => Math.abs(a[side] - b[side]) < a.width / a.size / 30,
  );

const reaches = (a: Box, b: Box): boolean =>
  a.left + 0.9 * a.width > b.left && a.top + 0.9 * a.height > b.top;

export const overlap = (a: Box, b: Box): boolean => reaches(a, b) && reaches(b, a);

export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const isNear = (a: number, b: number, ratio: number): boolean => a <= b * ratio && b <= a * ratio;
