import type { Board } from '../../rules/board.ts';
import { neighboursOf } from '../../rules/geometry.ts';

/** Varied in lightness as well as hue, as lightness survives colour blindness. Small boards use the first few. */
// oxfmt-ignore
export const PALETTE = [
  '#f9e07f', '#a08fdc', '#ee8f86', '#b5e0f7', '#6fbf9f', '#f6eee0', '#f5b36b', '#7aaef0', '#f8c3dc', '#c4e8a8',
  '#d783b5', '#62b4c4', '#d5c4f7', '#94e6d4', '#b3b655', '#b8a38f', '#d49358', '#9aa5b8', '#fbcfb0', '#7fae72',
];

const SMALLEST_POOL = 8;

/** Linear RGB as seen with full colour vision, protanopia, deuteranopia and tritanopia (Machado et al., 2009). */
// oxfmt-ignore
const VISIONS = [
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

const GAMMA = 2.2;

function appearances(hex: string): number[][] {
  const light = [1, 3, 5].map((at) => (parseInt(hex.slice(at, at + 2), 16) / 255) ** GAMMA);
  const channel = (weights: number[]): number => {
    const seen = weights.reduce((sum, weight, at) => sum + weight * light[at], 0);
    return 255 * Math.min(1, Math.max(0, seen)) ** (1 / GAMMA);
  };
  return VISIONS.map((vision) => vision.map(channel));
}

const gapAmong = (ones: number[][], others: number[][]): number =>
  Math.min(...ones.map((seen, eye) => Math.hypot(...seen.map((value, at) => value - others[eye][at]))));

/** How far apart two colours are, in steps of sRGB, to the eye that finds them most alike. */
export const gapBetween = (a: string, b: string): number => gapAmong(appearances(a), appearances(b));

function borderingPairs({ size, regions }: Board): number[][] {
  const codes = regions.flatMap((region, cell) =>
    neighboursOf(size, cell).flatMap((next) =>
      region < regions[next] ? [region * size + regions[next]] : [],
    ),
  );
  return [...new Set(codes)].map((code) => [Math.floor(code / size), code % size]);
}

/** A colour of its own for each region. Colours are swapped for as long as that sets neighbours further apart. */
export function coloursFor(board: Board): string[] {
  const pool = PALETTE.slice(0, Math.max(SMALLEST_POOL, board.size + 2));
  const seen = pool.map(appearances);
  // So steep that the two most alike neighbours outweigh all the rest.
  const likeness = seen.map((a) => seen.map((b) => gapAmong(a, b) ** -6));
  const pairs = borderingPairs(board);
  const strain = (order: number[]): number =>
    pairs.reduce((sum, [a, b]) => sum + likeness[order[a]][order[b]], 0);

  let order = [...pool.keys()];
  for (let least = strain(order), before = Infinity; least < before;) {
    before = least;
    for (let a = 0; a < board.size; a++) {
      for (let b = a + 1; b < pool.length; b++) {
        const swapped = order.with(a, order[b]).with(b, order[a]);
        const tried = strain(swapped);
        if (tried < least) [order, least] = [swapped, tried];
      }
    }
  }
  return order.slice(0, board.size).map((colour) => pool[colour]);
}
