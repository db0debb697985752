import type { Random } from '@parlour/play';
import type { Board, Solution } from '../board.ts';
import { neighboursOf } from '../geometry.ts';

export function boardWhere(size: number, regionAt: (row: number, column: number) => number): Board {
  const regions = Array.from({ length: size * size }, (_, cell) =>
    regionAt(Math.floor(cell / size), cell % size),
  );
  return { size, regions };
}

/** Diagonal stripes that wrap around. At even sizes there is no solution, for a reason that search cannot see. */
export const stripes = (size: number): Board => boardWhere(size, (row, column) => (row + column) % size);

/** Regions scattered at random, the first ones likelier, so that boards have none, one or several solutions. */
export function scattered(size: number, random: Random): Board {
  const regions = Array.from({ length: size * size }, (_, cell) =>
    cell < size ? cell : Math.floor(random.next() ** 2 * size),
  );
  return { size, regions: random.shuffled(regions) };
}

/** Every solution by plain enumeration, sharing nothing with the solver. */
export function everySolution(board: Board, placed: Solution = []): Solution[] {
  const { size, regions } = board;
  const row = placed.length;
  if (row === size) return [placed];
  const fits = (column: number): boolean =>
    placed.every(
      (other, above) =>
        Math.abs(other - column) > (above === row - 1 ? 1 : 0) &&
        regions[above * size + other] !== regions[row * size + column],
    );
  return [...Array(size).keys()].filter(fits).flatMap((column) => everySolution(board, [...placed, column]));
}

/** Connected regions, with no thought for how many solutions they have. */
export function blobs(size: number, random: Random): Board {
  const seeds = random.shuffled([...Array(size * size).keys()]).slice(0, size);
  const regions = Array.from({ length: size * size }, (_, cell) => seeds.indexOf(cell));
  while (regions.includes(-1)) {
    const cell = random.below(regions.length);
    if (regions[cell] < 0) regions[cell] = regions[random.pick(neighboursOf(size, cell))];
  }
  return { size, regions };
}
