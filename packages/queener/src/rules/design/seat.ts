import type { Random } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { cellAt } from '../geometry.ts';
import { annexed, corridorsOf, type MayTake } from './annex.ts';

const SWAPS_A_CELL = 50;
/** What two queens that touch, or one that her region cannot reach, count for in changed cells. */
const FAULT = 4;

/** Anneals a column and a region for each row's queen, towards queens that lie in or near their regions. */
function queensNear(board: Board, mayTake: MayTake, random: Random): Cell[] | null {
  const { size } = board;
  const lines = [...Array(size).keys()];
  const distances = lines.map((region) => {
    const corridors = corridorsOf(board, region, mayTake);
    return board.regions.map((_, cell) => corridors.get(cell)?.length);
  });
  const [columns, owners] = [random.shuffled(lines), random.shuffled(lines)];
  const distanceAt = (row: number): number | undefined =>
    distances[owners[row]][cellAt(size, row, columns[row])];
  const touches = (row: number): boolean => Math.abs(columns[row] - columns[row - 1]) === 1;
  const cost = (): number =>
    lines.reduce(
      (sum, row) =>
        sum +
        Math.min(distanceAt(row) ?? FAULT, FAULT - 1) +
        FAULT * Number(touches(row) || distanceAt(row) === undefined),
      0,
    );

  const swaps = SWAPS_A_CELL * size * size;
  for (let swap = 0, now = cost(); swap < swaps && now > 0; swap++) {
    const [a, b] = [random.below(size), random.below(size)];
    const lists = random.pick([[columns], [owners], [columns, owners]]);
    const exchange = (): void => lists.forEach((list) => ([list[a], list[b]] = [list[b], list[a]]));
    exchange();
    const next = cost();
    if (next <= now + FAULT * (1 - swap / swaps) * 1.5 * random.next() ** 4) now = next;
    else exchange();
  }
  if (lines.some((row) => touches(row) || distanceAt(row) === undefined)) return null;
  return lines.map((region) => cellAt(size, owners.indexOf(region), columns[owners.indexOf(region)]));
}

/** Gives a board that has no solution one, by leading regions to where queens can stand. Null if this try fails. */
export function seatQueens(
  start: Board,
  mayTake: MayTake,
  random: Random,
): { board: Board; queens: Cell[] } | null {
  const queens = queensNear(start, mayTake, random);
  if (!queens) return null;
  const spares: MayTake = (region, cell) =>
    mayTake(region, cell) && (queens[region] === cell || !queens.includes(cell));
  let board: Board | null = start;
  for (const [region, queen] of queens.entries()) {
    const corridor: Cell[] | undefined = corridorsOf(board, region, spares).get(queen);
    board = corridor
      ? annexed(
          board,
          region,
          corridor,
          spares,
          queens.filter((cell, own) => start.regions[cell] === own),
        )
      : null;
    if (!board) return null;
  }
  return { board, queens };
}
