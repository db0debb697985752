import type { Cell } from '../board.ts';
import type { Grid } from './grids.ts';
import { colourAt, distance, medianColour, range, resample, type Colour, type Pixels } from './pixels.ts';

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

type Point = readonly [x: number, y: number];

export const pointsIn = (xs: readonly number[], ys = xs): Point[] =>
  ys.flatMap((y) => xs.map((x): Point => [x, y]));

/** Clear of heavy lines. A crown seldom reaches the corners, and a cross leaves most of the ring. */
const INSIDE = pointsIn(range(4, SIDE - 4));
const CORNERS = pointsIn([3, 4, 5, SIDE - 6, SIDE - 5, SIDE - 4]);
const ringAt = (depth: number): Point[] =>
  pointsIn(range(depth, SIDE - depth)).filter(
    (point) => point.includes(depth) || point.includes(SIDE - 1 - depth),
  );
const RINGS = [4, 3, 2].map(ringAt);
const CENTRE = pointsIn(range(SIDE / 2 - 2, SIDE / 2 + 2));

/** How far compression may move a pixel from its cell's colour. */
export const SPECKLE = 28;

export interface Ground {
  colour: Colour;
  /** Whether enough of the cell shows this colour to trust it. */
  isPlain: boolean;
}

const like = (colours: readonly Colour[], guess: Colour): Colour[] =>
  colours.filter((colour) => distance(colour, guess) < SPECKLE);

/** The colour that at least this share of them have, if there is one. */
function prevailing(colours: readonly Colour[], share: number): Colour | undefined {
  const guess = medianColour(colours);
  return like(colours, guess).length >= share * colours.length ? guess : undefined;
}

/** A cell's own colour, behind whatever is drawn on it. */
export function groundOf(view: View, cell: Cell): Ground {
  const under = (points: readonly Point[]): Colour[] => points.map(([x, y]) => view.at(cell, x, y));
  const inside = under(INSIDE);
  const whole = prevailing(inside, 0.85);
  if (whole) return { colour: medianColour(like(inside, whole)), isPlain: true };

  const guesses = [prevailing(under(CORNERS), 0.75), ...RINGS.map((ring) => prevailing(under(ring), 0.5))];
  const shown = guesses.filter((guess) => guess !== undefined).map((guess) => like(inside, guess));
  const likely = shown.filter(({ length }) => length > inside.length / 12).map(medianColour);
  // A large queen covers more of the cell than its colour does.
  const centre = medianColour(under(CENTRE));
  const colour = likely.find((guess) => distance(guess, centre) > 2 * SPECKLE) ?? likely[0];
  return { colour: colour ?? medianColour(under(RINGS[1])), isPlain: colour !== undefined };
}
