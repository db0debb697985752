import type { Cell } from '../board.ts';
import { distance, lightness, median, range, sum, type Colour } from './pixels.ts';
import { SIDE, type View } from './view.ts';

/** The line between two cells. `weight` is 0 for the board's usual thin line, and 1 for its usual heavy one. */
export interface Line {
  a: Cell;
  b: Cell;
  weight: number;
}

/** Colours this far apart are not one region's, however poor the picture. */
export const PLAINLY_DIFFERENT = 30;

const ACROSS = range(-3, 3);
const ALONG = range(3, SIDE / 2 - 2).map((step) => 2 * step - 1);

/** How wide a black line would have to be to take as much light, or a white one to add it. Blur leaves that alone. */
function widthOf(view: View, colours: readonly Colour[], a: Cell, b: Cell, isDark: boolean): number {
  const [before, after] = [lightness(colours[a]), lightness(colours[b])];
  const room = isDark ? -(before + after) / 2 - 1 : 256 - (before + after) / 2;
  const gain = (along: number, across: number): number =>
    lightness(b === a + 1 ? view.at(b, across, along) : view.at(b, along, across)) -
    (across < 0 ? before : after);
  return median(ALONG.map((along) => sum(ACROSS.map((across) => gain(along, across))))) / room;
}

/** The usual thin and heavy widths, by splitting them in two and moving the split until it rests. */
function twoWidths(widths: readonly number[]): [thin: number, heavy: number] {
  let split = sum(widths) / widths.length;
  let [thin, heavy] = [split, split];
  for (let round = 0; round < 8; round++) {
    thin = median(widths.filter((width) => width <= split));
    heavy = median(widths.filter((width) => width > split));
    split = (thin + heavy) / 2;
  }
  return [thin, heavy];
}

/** Every inner line, if the board draws heavier ones between regions. */
export function linesOf(view: View, colours: readonly Colour[]): Line[] | undefined {
  const { size } = view;
  const pairs = range(0, size * size).flatMap((cell) => [
    ...(cell % size < size - 1 ? [[cell, cell + 1]] : []),
    ...(cell < size * (size - 1) ? [[cell, cell + size]] : []),
  ]);
  const dark = pairs.map(([a, b]) => widthOf(view, colours, a, b, true));
  const widths = sum(dark) > 0 ? dark : pairs.map(([a, b]) => widthOf(view, colours, a, b, false));
  const [thin, heavy] = twoWidths(widths);
  if (heavy < 1.5 * thin || heavy - thin < 0.25) return undefined;
  const lines = pairs.map(([a, b], at) => ({ a, b, weight: (widths[at] - thin) / (heavy - thin) }));
  // Scaling also makes some lines heavier than others, but takes no notice of regions.
  const borders = lines.filter(({ a, b }) => distance(colours[a], colours[b]) > PLAINLY_DIFFERENT);
  const heavyBorders = borders.filter(({ weight }) => weight > 0.5);
  return heavyBorders.length >= 0.85 * borders.length ? lines : undefined;
}
