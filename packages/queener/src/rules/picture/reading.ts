import type { Board, Cell } from '../board.ts';
import { cellsWhere, neighboursOf } from '../geometry.ts';
import { solve } from '../solver/solve.ts';
import { withLikelyStars } from '../solver/stars.ts';
import { countColours } from './colours.ts';
import { groundsOf, SPECKLE } from './grounds.ts';
import { marksOn, type Marks } from './marks.ts';
import { distance, medianColour, range, type Colour } from './pixels.ts';
import { regionsOf, type Regions } from './regions.ts';
import { SIDE, type View } from './view.ts';
import { linesOf, PLAINLY_DIFFERENT } from './walls.ts';

/** The point that lies `along` the side from the start of its `nth` cell, and `depth` outside the board. */
type Side = (nth: number, along: number, depth: number) => [cell: Cell, x: number, y: number];

const sidesOf = (size: number): Side[] => [
  (nth, along, depth) => [nth, along, -1 - depth],
  (nth, along, depth) => [size * (size - 1) + nth, along, SIDE + depth],
  (nth, along, depth) => [nth * size, -1 - depth, along],
  (nth, along, depth) => [nth * size + size - 1, SIDE + depth, along],
];

/** The cells along each side at which the picture ends too, so that nothing shows whether the board does. */
const cellsAtBrink = (view: View): Cell[] =>
  sidesOf(view.size)
    .filter((side) => !view.isInPicture(...side(0, SIDE / 2, 2)))
    .flatMap((side) => range(0, view.size).map((nth) => side(nth, 0, 0)[0]));

/** The page behind may be as grey as a region. */
const isColoured = (colour: Colour): boolean => Math.max(...colour) - Math.min(...colour) > SPECKLE;

/** Whether the board's lines or colours carry on past a side, as when a picture's edge cuts through it. */
function carriesOn(view: View, colours: readonly Colour[]): boolean {
  const { size } = view;
  return sidesOf(size).some((side) => {
    // As far out as the picture allows, to be clear of a frame.
    const depths = range(2, 8)
      .filter((depth) => view.isInPicture(...side(0, SIDE / 2, depth)))
      .slice(-4);
    if (depths.length === 0) return false;
    const outside = (nth: number, ...places: number[]): Colour =>
      medianColour(places.flatMap((along) => depths.map((depth) => view.at(...side(nth, along, depth)))));

    const isRuled = (nth: number): boolean =>
      [-1, 0].some((line) =>
        [-6, 5].every((aside) => distance(outside(nth, line), outside(nth, aside)) > SPECKLE),
      );
    if (range(1, size).filter(isRuled).length > 0.6 * size) return true;

    const familiar = range(0, size)
      .map((nth) => outside(nth, ...range(4, SIDE - 4)))
      .filter((outer) => colours.some((colour) => distance(colour, outer) < SPECKLE));
    return (
      familiar.length > 0.6 * size &&
      familiar.some(isColoured) &&
      familiar.some((outer) => distance(outer, familiar[0]) > SPECKLE)
    );
  });
}

export interface PictureReading extends Marks {
  /** With doubts it is a best guess, and may have too few regions. */
  board: Board;
  /** Cells whose region could not be told for certain, in reading order. */
  doubts: Cell[];
}

/** A pointer or a cursor makes a cell a little lighter or darker, and leaves its hue. */
function isShadeOf(a: Colour, b: Colour): boolean {
  const shifts = a.map((channel, at) => channel - b[at]);
  return distance(a, b) < 70 && Math.max(...shifts) - Math.min(...shifts) < distance(a, b) / 2;
}

const isLone = ({ size, regions }: Board, cell: Cell): boolean =>
  neighboursOf(size, cell).every((other) => regions[other] !== regions[cell]);

/**
 * Published boards have one solution. Where a reading has not, the blame falls on disputed cells, on a
 * region of one cell that may be a highlight, and, with no solution at all, on cells cut off from their region.
 */
function suspects(board: Board, colours: readonly Colour[], { doubts, disputes = [] }: Regions): Cell[] {
  const { size, regions } = board;
  const lone = cellsWhere(board, (cell) => isLone(board, cell));
  const isRegion = (cell: Cell): boolean =>
    regions.indexOf(regions[cell]) === regions.lastIndexOf(regions[cell]);
  const isShade = (cell: Cell): boolean =>
    neighboursOf(size, cell).some((other) => isShadeOf(colours[cell], colours[other]));
  const odd = [...disputes, ...lone.filter((cell) => isRegion(cell) && isShade(cell))];
  // Some solvers show their queens by filling the cells in, which passes for one more colour.
  const isScattered = (cell: Cell): boolean =>
    regions.every((region, other) => region !== regions[cell] || lone.includes(other));
  if (doubts.length > 0) return [...odd, ...lone.filter((cell) => !isRegion(cell) && isScattered(cell))];
  if (odd.length === 0 && lone.every(isRegion)) return [];
  const { length } = solve(board);
  return length === 1 ? [] : [...odd, ...lone.filter((cell) => length === 0 && !isRegion(cell))];
}

/** The board in a grid, or undefined if the grid is something else. */
export function readView(view: View): PictureReading | undefined {
  const { size } = view;
  const cells = range(0, size * size);
  const grounds = groundsOf(view);
  const colours = grounds.map(({ colour }) => colour);
  const found = regionsOf(size, grounds, linesOf(view, colours));
  if (!found || carriesOn(view, colours)) return undefined;
  const labels = [...new Set(found.regions)];
  const plain = { size, regions: found.regions.map((label) => labels.indexOf(label)) };
  const board: Board = labels.length === size ? withLikelyStars(plain) : plain;
  const doubts = new Set(found.doubts);

  const believed = new Set(board.regions.filter((_, cell) => !doubts.has(cell)));
  if (believed.size <= size / 2) return undefined;
  // Without colours, only a single solution tells a board from a sudoku.
  const isColourless = countColours(colours, PLAINLY_DIFFERENT / 3) < 3;
  if (isColourless && (labels.length < size || solve(board).length !== 1)) return undefined;
  if (labels.length === size) for (const cell of suspects(board, colours, found)) doubts.add(cell);
  // A crop along grid lines can leave a smaller board, but seldom one with a single solution.
  const brink = doubts.size === 0 && labels.length === size ? cellsAtBrink(view) : [];
  if (brink.length > 0 && solve(board).length !== 1) for (const cell of brink) doubts.add(cell);
  return { board, doubts: cells.filter((cell) => doubts.has(cell)), ...marksOn(view, colours, board.stars) };
}
