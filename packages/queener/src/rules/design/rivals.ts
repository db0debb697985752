import type { Random } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { countBits, lowestBit } from '../logic/units.ts';

/** Shared by all the searches of one repair, so that it is bounded by work done. */
export interface Effort {
  nodes: number;
}

/** A search that passes this many nodes gives what it has. */
const MAX_NODES = 20_000;

/**
 * Up to `wanted` solutions, each as its queens' cells, and whether those are all. Repairing asks this
 * thousands of times about loose boards, where the solver's deductions would cost more than they prune.
 */
export function listSolutions(
  { size, regions }: Board,
  wanted: number,
  effort: Effort,
  random?: Random,
): { solutions: Cell[][]; isAll: boolean } {
  const inRow = new Int32Array(size * size);
  regions.forEach((region, cell) => (inRow[region * size + Math.floor(cell / size)] |= 1 << (cell % size)));
  const all = (1 << size) - 1;
  /** By depth and row, the columns still open. */
  const open = new Int32Array((size + 1) * size).fill(all);
  const queens: Cell[] = [];
  const solutions: Cell[][] = [];
  const lastNode = effort.nodes + MAX_NODES;

  /** The open cells of the waiting row or region that has the fewest. */
  function tightest(at: number, rows: number, waiting: number): Cell[] {
    let [fewest, tightRows, tightRegion, columns] = [Infinity, 0, -1, 0];
    for (let rest = rows; rest; rest &= rest - 1) {
      const here = open[at + lowestBit(rest)];
      columns |= here;
      if (countBits(here) < fewest) [fewest, tightRows] = [countBits(here), rest & -rest];
    }
    if (countBits(columns) < countBits(rows)) return [];
    for (let left = waiting; left && fewest > 1; left &= left - 1) {
      const region = lowestBit(left);
      let count = 0;
      for (let row = 0; row < size; row++) count += countBits(open[at + row] & inRow[region * size + row]);
      if (count < fewest) [fewest, tightRows, tightRegion] = [count, rows, region];
    }
    const cells: Cell[] = [];
    for (; tightRows; tightRows &= tightRows - 1) {
      const row = lowestBit(tightRows);
      const within = tightRegion < 0 ? all : inRow[tightRegion * size + row];
      for (let rest = open[at + row] & within; rest; rest &= rest - 1)
        cells.push(row * size + lowestBit(rest));
    }
    return random ? random.shuffled(cells) : cells;
  }

  function search(rows: number, waiting: number): boolean {
    if (rows === 0) return solutions.push([...queens]) < wanted;
    if (++effort.nodes > lastNode) return false;
    const at = queens.length * size;
    for (const cell of tightest(at, rows, waiting)) {
      const [row, column, region] = [Math.floor(cell / size), 1 << (cell % size), regions[cell]];
      for (let other = 0; other < size; other++) {
        const near = Math.abs(other - row) === 1 ? (column << 1) | (column >> 1) : 0;
        open[at + size + other] =
          other === row ? 0 : open[at + other] & ~(column | near | inRow[region * size + other]);
      }
      queens.push(cell);
      const goesOn = search(rows & ~(1 << row), waiting & ~(1 << region));
      queens.pop();
      if (!goesOn) return false;
    }
    return true;
  }

  return { isAll: search(all, all), solutions };
}
