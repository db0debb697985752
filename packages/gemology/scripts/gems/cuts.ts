import type { Kind } from '../../src/rules/board.ts';

/** In a box from -50 to 50, with y pointing down the table. */
export type Point = readonly [x: number, y: number];

export interface Facet {
  corners: Point[];
  /** The way it leans. A facet that leans towards the lamp is bright. */
  lean: Point;
  /** Light that it gathers, or loses, inside the stone. */
  fire: number;
}

interface Cut {
  outline: Point[];
  facets: Facet[];
}

const pairs = (numbers: number[]): Point[] =>
  numbers.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, numbers[at + 1]]]));

const around = <Item>(items: Item[], at: number): Item => items[(at + items.length) % items.length];

function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

const shrunk = (points: Point[], [cx, cy]: Point, scale: number): Point[] =>
  points.map(([x, y]) => [cx + (x - cx) * scale, cy + (y - cy) * scale]);

/** A facet that leans away from the centre, or towards it when `steepness` is negative. */
function facet(corners: Point[], [cx, cy]: Point, steepness: number, fire: number): Facet {
  const [x, y] = middleOf(corners);
  const scale = steepness / Math.hypot(x - cx, y - cy);
  return { corners, lean: [(x - cx) * scale, (y - cy) * scale], fire };
}

function curve(count: number, pointAt: (angle: number) => Point): Point[] {
  return Array.from({ length: count }, (_, step) => pointAt((2 * Math.PI * step) / count));
}

/** Kites, stars and girdle facets round a flat top, through which the underside shows. */
function brilliant(outline: Point[], centre: Point = [0, 0]): Cut {
  const top = shrunk(outline, centre, 0.55);
  const stars = shrunk(outline, centre, 0.76);
  const depths = shrunk(outline, centre, 0.24);
  const facets = outline.flatMap((point, at) => {
    if (at % 2) return [];
    const [star, next] = [stars[at + 1], around(top, at + 2)];
    const flicker = at % 4 ? 0.07 : -0.07;
    return [
      facet([point, around(stars, at - 1), top[at], star], centre, 0.8, flicker),
      facet([point, star, outline[at + 1]], centre, 0.9, -0.2),
      facet([outline[at + 1], star, around(outline, at + 2)], centre, 0.9, -0.04),
      facet([top[at], star, next], centre, 0.7, 0.2),
      facet([top[at], depths[at + 1], next], centre, -0.35, 0.02),
      facet([top[at], around(depths, at - 1), centre, depths[at + 1]], centre, -0.5, 0.14 + flicker),
    ];
  });
  return { outline, facets };
}

/** Terraces that follow the outline inwards, down to a point. */
function stepped(outline: Point[], terraces: [scale: number, steepness: number, fire: number][]): Cut {
  const facets = terraces.flatMap(([scale, steepness, fire], step) => {
    const outer = shrunk(outline, [0, 0], terraces[step - 1]?.[0] ?? 1);
    const inner = shrunk(outline, [0, 0], scale);
    return outer.map((point, at) =>
      facet([point, around(outer, at + 1), around(inner, at + 1), inner[at]], [0, 0], steepness, fire),
    );
  });
  return { outline, facets };
}

/** A brilliant seen from the side, point down. */
function solitaire(): Cut {
  const top = pairs([-26, -35, -9, -35, 9, -35, 26, -35]);
  const girdle = pairs([-46, -11, -23, -11, 0, -11, 23, -11, 46, -11]);
  const waist = pairs([-23, 16, -8, 13, 8, 13, 23, 16]);
  const point: Point = [0, 43];
  const facets = top.flatMap((corner, at) => {
    const [left, right] = [girdle[at], girdle[at + 1]];
    const crown = facet([left, corner, right], [0, 0], 0.7, -0.08);
    const pavilion = facet([left, waist[at], right], [0, -20], 0.8, at % 2 ? 0.3 : -0.02);
    if (at === top.length - 1) return [crown, pavilion];
    return [
      crown,
      pavilion,
      facet([corner, right, top[at + 1]], [0, 0], 0.6, 0.28),
      facet([right, waist[at], point, waist[at + 1]], [0, -20], 0.6, [0.45, -0.05, 0.3][at]),
    ];
  });
  return { outline: [...top, girdle[4], point, girdle[0]], facets };
}

const { sin, cos, SQRT1_2 } = Math;

export const CUTS: Record<Kind, Cut> = {
  D: solitaire(),
  E: stepped(pairs([-20, -43, 20, -43, 33, -30, 33, 30, 20, 43, -20, 43, -33, 30, -33, -30]), [
    [0.82, 1, -0.1],
    [0.6, 0.7, 0.12],
    [0.38, -0.45, -0.04],
    [0, -0.35, 0.16],
  ]),
  O: brilliant(
    curve(20, (angle) => {
      const [x, y] = [50 * cos(angle), 31 * sin(angle)];
      return [(x + y) * SQRT1_2, (y - x) * SQRT1_2];
    }),
  ),
  Q: stepped(pairs([0, -47, 29, -21, 29, 21, 0, 47, -29, 21, -29, -21]), [
    [0.55, 0.9, 0],
    [0, -0.5, 0.14],
  ]),
  R: brilliant(curve(16, (angle) => [42 * sin(angle), -42 * cos(angle)])),
  S: brilliant(
    curve(14, (angle) => [44 * sin(angle) * sin(angle / 2) ** 0.7, -1 - 46 * cos(angle)]),
    [0, 10],
  ),
  T: brilliant(
    pairs([
      0, -42, 16, -25, 29, -6, 39, 14, 45, 34, 23, 39, 0, 41, -23, 39, -45, 34, -39, 14, -29, -6, -16, -25,
    ]),
    [0, 8],
  ),
};
