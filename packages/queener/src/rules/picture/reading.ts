import type { Board, Cell } from '../board.ts';
import { cellsWhere, neighboursOf } from '../geometry.ts';
import { solve } from '../solver/solve.ts';
import { carriesOn, cellsAtBrink } from './beyond.ts';
import { countColours } from './colours.ts';
import { groundsOf } from './grounds.ts';
import { marksOn, type Marks } from './marks.ts';
import { distance, range, type Colour } from './pixels.ts';
import { regionsOf, type Regions } from './regions.ts';
import type { View } from './view.ts';
import { linesOf, PLAINLY_DIFFERENT } from './walls.ts';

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
  const board = { size, regions: found.regions.map((label) => labels.indexOf(label)) };
  const doubts = new Set(found.doubts);

  const believed = new Set(board.regions.filter((_, cell) => !doubts.has(cell)));
  if (believed.size <= size / 2) return undefined;
  // Without colours, only a single solution tells a board from a sudoku or a two-star puzzle.
  const isColourless = countColours(colours, PLAINLY_DIFFERENT / 3) < 3;
  if (isColourless && (labels.length < size || solve(board).length !== 1)) return undefined;
  if (labels.length === size) for (const cell of suspects(board, colours, found)) doubts.add(cell);
  // A crop along grid lines can leave a smaller board, but seldom one with a single solution.
  const brink = doubts.size === 0 && labels.length === size ? cellsAtBrink(view) : [];
  if (brink.length > 0 && solve(board).length !== 1) for (const cell of brink) doubts.add(cell);
  return { board, doubts: cells.filter((cell) => doubts.has(cell)), ...marksOn(view, colours) };
}
