import type { Cell } from '../board.ts';
import { distance, medianColour, range, type Colour } from './pixels.ts';
import { pointsIn, SIDE, type Point, type View } from './view.ts';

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

/** The colours that a cell with something drawn on it may have, the likeliest first. */
function guessesFor(under: (points: readonly Point[]) => Colour[]): Colour[] {
  const inside = under(INSIDE);
  const centre = medianColour(under(CENTRE));
  const likely = [
    prevailing(under(CORNERS), 0.75),
    ...RINGS.map((ring) => prevailing(under(ring), 0.5)),
    centre,
  ]
    .map((guess) => (guess ? like(inside, guess) : []))
    .filter(({ length }) => length > inside.length / 12)
    .map(medianColour);
  // A large queen covers more of the cell than its colour does.
  return [...likely.filter((guess) => distance(guess, centre) > 2 * SPECKLE), ...likely];
}

/** Each cell's own colour, behind whatever is drawn on it. */
export function groundsOf(view: View): Ground[] {
  const cells = range(0, view.size ** 2);
  const under = (cell: Cell) => (points: readonly Point[]) => points.map(([x, y]) => view.at(cell, x, y));
  const bare = cells.map((cell) => {
    const inside = under(cell)(INSIDE);
    const whole = prevailing(inside, 0.85);
    return whole && medianColour(like(inside, whole));
  });
  const isKnown = (guess: Colour): boolean =>
    bare.some((colour) => colour && distance(colour, guess) < SPECKLE / 4);
  return cells.map((cell) => {
    if (bare[cell]) return { colour: bare[cell], isPlain: true };
    // A cursor's ring lies where a queen leaves the colour showing, and only the bare cells tell which it is.
    const guesses = guessesFor(under(cell));
    const known = guesses.find(isKnown);
    const ring = under(cell)(RINGS[1]);
    const isPlain = Boolean(known) || (guesses.length > 0 && like(ring, guesses[0]).length > ring.length / 3);
    return { colour: known ?? guesses[0] ?? medianColour(ring), isPlain };
  });
}
