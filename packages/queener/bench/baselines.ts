import type { Random } from '@parlour/play';
import type { Board, Cell } from '../src/rules/board.ts';
import { scatterQueens } from '../src/rules/generator/generate.ts';
import { Plot } from '../src/rules/generator/plot.ts';
import { queenCells } from '../src/rules/geometry.ts';
import { solve } from '../src/rules/solver/solve.ts';

/** Counts solutions to two the usual way: row by row, with bit masks of the columns and regions used. */
export function countRowByRow({ size, regions }: Board): number {
  let found = 0;
  function place(row: number, columns: number, used: number, above: number): void {
    if (row === size) found++;
    for (let column = 0; row < size && column < size && found < 2; column++) {
      const region = 1 << regions[row * size + column];
      if (columns & (1 << column) || used & region || Math.abs(column - above) < 2) continue;
      place(row + 1, columns | (1 << column), used | region, column);
    }
  }
  place(0, 0, 0, -2);
  return found;
}

function floodAtRandom(queens: readonly Cell[], random: Random): Plot {
  const plot = new Plot(queens);
  for (let free = plot.regions.length - plot.size; free > 0;) {
    const cell = random.below(plot.regions.length);
    const beside = random.pick(plot.neighbours[cell]);
    if (!plot.isFree(cell) || plot.isFree(beside)) continue;
    plot.give(plot.regions[beside], [cell]);
    free--;
  }
  return plot;
}

/** Moves one of a rival solution's queen cells to a neighbouring region, which spoils that solution. */
function spoil(plot: Plot, rival: readonly Cell[], random: Random): boolean {
  for (const cell of random.shuffled(rival)) {
    const others = plot.neighbours[cell].filter((next) => plot.regions[next] !== plot.regions[cell]);
    if (others.length === 0 || !plot.canSpare(cell)) continue;
    plot.give(plot.regions[random.pick(others)], [cell]);
    return true;
  }
  return false;
}

/**
 * The usual way to generate: fill the board at random, then chase rival solutions, starting again when
 * stuck. It borrows our solver, and neither grades its boards nor limits their regions.
 */
export function fillThenRepair(size: number, random: Random): Board {
  for (;;) {
    const queens = queenCells({ size }, scatterQueens(size, random));
    const plot = floodAtRandom(queens, random);
    for (let repairs = 0; repairs < 4 * size * size; repairs++) {
      const rival = solve(plot)
        .map((solution) => queenCells({ size }, solution))
        .find((other) => other.join() !== queens.join());
      if (!rival) return plot;
      if (!spoil(plot, rival, random)) break;
    }
  }
}
