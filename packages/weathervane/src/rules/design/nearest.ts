import { POSITIONS, stepsShort, wrap, type Board } from '../level.ts';

/** Partial starts tried before "nearest" is left unproved. */
const BUDGET = 200_000;

export interface Nearby {
  start: number[];
  /** How many steps, either way, its vanes stand from where they did, in all. */
  steps: number;
  isNearest: boolean;
}

/**
 * A start can be solved when its shortfalls are a sum of turns. This gives such a sum for each vane, which moves
 * no earlier vane and this one by the least that any can (Howell's form), so starts can be built vane by vane.
 */
function stairsOf({ links, pinned }: Board): (number[] | undefined)[] {
  let sums = links.flatMap((linked, mover) =>
    pinned.includes(mover) ? [] : [links.map((_, vane) => Number(vane === mover || linked.includes(vane)))],
  );
  return links.map((_, vane) => {
    const scaleOf = (sum: number[]): number => sum[vane] & -sum[vane] || POSITIONS;
    const [least] = sums.toSorted((a, b) => scaleOf(a) - scaleOf(b));
    if (!least?.[vane]) return undefined;
    const scale = scaleOf(least);
    // Every odd number is its own inverse modulo 8.
    const stair = least.map((steps) => wrap((steps * least[vane]) / scale));
    sums = sums.map((sum) =>
      sum === least
        ? stair.map((steps) => wrap((steps * POSITIONS) / scale))
        : sum.map((steps, at) => wrap(steps - (sum[vane] / scale) * stair[at])),
    );
    return stair;
  });
}

const apart = (a: number, b: number): number => Math.min(wrap(a - b), wrap(b - a));

/** The start nearest to this board's that can be solved and is not won already. None, if every vane is pinned. */
export function nearestStart(board: Board): Nearby | undefined {
  const stairs = stairsOf(board);
  const wanted = board.start.map((direction) => stepsShort(direction, board.target));
  let best: { short: number[]; steps: number } | undefined;
  let work = 0;

  function search(vane: number, short: number[], steps: number, limit: number): void {
    if (steps > limit || steps >= (best?.steps ?? Infinity)) return;
    if (vane === wanted.length) return void (short.some(Boolean) && (best = { short, steps }));
    if (++work > BUDGET && (best || limit < Infinity)) return;
    const stair = stairs[vane];
    const ways = stair
      ? Array.from({ length: POSITIONS / stair[vane] }, (_, times) =>
          short.map((own, at) => wrap(own + times * stair[at])),
        )
      : [short];
    const costOf = (way: number[]): number => apart(way[vane], wanted[vane]);
    for (const way of ways.sort((a, b) => costOf(a) - costOf(b)))
      search(vane + 1, way, steps + costOf(way), limit);
  }

  if (!stairs.some(Boolean)) return undefined;
  const none = wanted.map(() => 0);
  const found = (isNearest: boolean): Nearby | undefined =>
    best && { start: best.short.map((steps) => wrap(board.target - steps)), steps: best.steps, isNearest };
  // Most starts are a step or two from a good one, so the search widens a step at a time while it can.
  for (let limit = 0; !best && work <= BUDGET; limit++) search(0, none, 0, limit);
  if (best) return found(true);
  work = 0;
  search(0, none, 0, Infinity);
  return found(work <= BUDGET);
}
