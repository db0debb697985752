import type { Cell } from '../board.ts';
import { distance, lightness, range, type Colour } from './pixels.ts';
import { pointsIn, SIDE, type View } from './view.ts';

export interface Marks {
  queens: Cell[];
  crosses: Cell[];
}

/** Less the top left quarter, where a region's letter can run into the mark. The other three show its extent. */
const AREA = pointsIn(range(4, SIDE - 4)).filter((point) => point.some((place) => place >= SIDE / 2));
const isCentral = (place: number): boolean => Math.abs(place + 0.5 - SIDE / 2) < SIDE / 6;
const isInmost = (place: number): boolean => Math.abs(place + 0.5 - SIDE / 2) < SIDE / 8;

const MIDDLE = AREA.filter((point) => point.every(isCentral));

const FAINTEST = 20;
/** Anything smaller is a cross or a dot. */
const SMALLEST_QUEEN = SIDE / 3;

const DISC = AREA.filter(([x, y]) => Math.hypot(x + 0.5 - SIDE / 2, y + 0.5 - SIDE / 2) < SIDE / 5);
const isRed = ([red, green, blue]: Colour): boolean => red - Math.max(green, blue) > 60 && green < 130;

/** Where a wrong queen fell: a red disc with a pale X. A red crown, which marks a clash, is not pale in the middle. */
function isBlot(view: View, cell: Cell): boolean {
  const reds = DISC.filter(([x, y]) => isRed(view.at(cell, x, y)));
  return reds.length > DISC.length / 5 && view.at(cell, SIDE / 2, SIDE / 2)[1] > 150;
}

function markOn(view: View, cell: Cell, ground: Colour): keyof Marks | undefined {
  if (isBlot(view, cell)) return 'crosses';
  const strengths = AREA.map(([x, y]) => distance(view.at(cell, x, y), ground));
  const strongest = Math.max(...strengths.filter((_, at) => AREA[at].every(isCentral)));
  // Compression smears hue across a small cell, but hardly lightness.
  const shade = Math.max(
    ...MIDDLE.map(([x, y]) => Math.abs(lightness(view.at(cell, x, y)) - lightness(ground))),
  );
  if (shade < FAINTEST && strongest < 3 * FAINTEST) return undefined;

  // Only ink that is joined to the middle, and centred on it, counts: a corner may hold a letter.
  const inked = AREA.filter((_, at) => strengths[at] > 0.4 * strongest);
  const ink = new Set(inked.filter((point) => point.every(isCentral)));
  for (const [x, y] of ink) {
    for (const point of inked) if (Math.abs(point[0] - x) <= 1 && Math.abs(point[1] - y) <= 1) ink.add(point);
  }
  const [xs, ys] = [0, 1].map((axis) => [...ink].map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  if (Math.hypot(left + right + 1 - SIDE, top + bottom + 1 - SIDE) / 2 > SIDE / 7) return undefined;
  // A cursor's ring is hollow, and even a large letter stays out of the bottom right quarter.
  const reachesAcross = [...ink].some((point) => point.every((place) => place >= SIDE / 2));
  if (!reachesAcross || ![...ink].some((point) => point.every(isInmost))) return undefined;
  const footLeft = Math.min(right, ...xs.filter((_, at) => ys[at] > SIDE / 2));
  if (Math.max(right - footLeft + 1, 2 * bottom - SIDE - 1) < SMALLEST_QUEEN) return 'crosses';

  // A cross is open above and below its middle. A crown has a base there, and a star a point.
  const reach = (bottom - top) / 8;
  const isClosed = [...ink].some(
    ([x, y]) => Math.abs(x - (left + right) / 2) <= 0.5 && (y <= top + reach || y >= bottom - reach),
  );
  return isClosed ? 'queens' : 'crosses';
}

export function marksOn(view: View, colours: readonly Colour[], stars = 1): Marks {
  const marks: Marks = { queens: [], crosses: [] };
  for (const [cell, ground] of colours.entries()) {
    const kind = markOn(view, cell, ground);
    if (kind) marks[kind].push(cell);
  }
  // So many are not a player's queens, but letters or patterns.
  return marks.queens.length > 1.5 * stars * view.size ? { queens: [], crosses: [] } : marks;
}
