import type { Cell } from '../board.ts';
import { colourAt, resample, type Box, type Colour, type Pixels } from './pixels.ts';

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

/** A cell's side in a view's pixels. */
export const SIDE = 24;
const MARGIN = SIDE / 2;

/** A board cut from its picture and brought to a standard size, so that nothing after depends on the scale. */
export interface View {
  size: number;
  /** Counts from the cell's top left corner, and may reach half a cell outside it. */
  at(cell: Cell, x: number, y: number): Colour;
  isInPicture(cell: Cell, x: number, y: number): boolean;
}

export function viewOf(picture: Pixels, { left, top, width, height, size }: Grid): View {
  const [marginX, marginY] = [width / size / 2, height / size / 2];
  const box = {
    left: left - marginX,
    top: top - marginY,
    width: width + 2 * marginX,
    height: height + 2 * marginY,
  };
  const pixels = resample(picture, box, (size + 1) * SIDE, (size + 1) * SIDE);
  const across = (cell: Cell, x: number): number => MARGIN + (cell % size) * SIDE + x;
  const down = (cell: Cell, y: number): number => MARGIN + Math.floor(cell / size) * SIDE + y;
  return {
    size,
    at: (cell, x, y) => colourAt(pixels, across(cell, x), down(cell, y)),
    isInPicture: (cell, x, y) => pixels.data[4 * (down(cell, y) * pixels.width + across(cell, x)) + 3] > 0,
  };
}

export type Point = readonly [x: number, y: number];

export const pointsIn = (xs: readonly number[], ys = xs): Point[] =>
  ys.flatMap((y) => xs.map((x): Point => [x, y]));
