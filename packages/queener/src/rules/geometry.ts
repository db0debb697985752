import type { Board, Cell, Sized, Solution } from './board.ts';

export const rowOf = (size: number, cell: Cell): number => Math.floor(cell / size);

export const columnOf = (size: number, cell: Cell): number => cell % size;

export const cellAt = (size: number, row: number, column: number): Cell => row * size + column;

/** The cells on which a solution's queens stand. */
export const queenCells = ({ size, stars = 1 }: Sized, solution: Solution): Cell[] =>
  solution.map((column, at) => cellAt(size, Math.floor(at / stars), column));

/** The cells that share an edge with this one. */
export function neighboursOf(size: number, cell: Cell): Cell[] {
  const neighbours: Cell[] = [];
  if (cell >= size) neighbours.push(cell - size);
  if (cell % size > 0) neighbours.push(cell - 1);
  if (cell % size < size - 1) neighbours.push(cell + 1);
  if (cell < size * (size - 1)) neighbours.push(cell + size);
  return neighbours;
}

export type Unit = 'row' | 'column' | 'region';
export type Clash = Unit | 'touch';

/** The number, from 0, of the row, column or region that a cell is in. */
export function unitOf({ size, regions }: Board, unit: Unit, cell: Cell): number {
  if (unit === 'region') return regions[cell];
  return unit === 'row' ? rowOf(size, cell) : columnOf(size, cell);
}

/**
 * The rule that a queen on `a` would break with one on `b`, if any. Where a unit holds several, they clash in it only
 * if it is full without `a`: `queens` are all on the board, `b` among them. A cell does not clash with itself.
 */
export function clashBetween(board: Board, a: Cell, b: Cell, queens: readonly Cell[] = [b]): Clash | null {
  const { size, regions, stars = 1 } = board;
  if (a === b) return null;
  const rows = rowOf(size, a) - rowOf(size, b);
  const columns = columnOf(size, a) - columnOf(size, b);
  const isFull = (unit: Unit): boolean =>
    stars === 1 ||
    queens.filter((queen) => queen !== a && unitOf(board, unit, queen) === unitOf(board, unit, a)).length >=
      stars;
  if (rows === 0 && isFull('row')) return 'row';
  if (columns === 0 && isFull('column')) return 'column';
  if (regions[a] === regions[b] && isFull('region')) return 'region';
  return Math.abs(rows) <= 1 && Math.abs(columns) <= 1 ? 'touch' : null;
}

export const cellsWhere = ({ regions }: Board, test: (cell: Cell) => boolean): Cell[] =>
  [...regions.keys()].filter(test);

/** Every other cell that a queen here rules out, with the help of the rest of the `queens`. */
export const cellsAttackedBy = (board: Board, queen: Cell, queens?: readonly Cell[]): Cell[] =>
  cellsWhere(board, (cell) => clashBetween(board, cell, queen, queens) !== null);

/** Every cell that can be reached from `start` by steps across edges that `joined` allows. */
export function floodFrom(size: number, start: Cell, joined: (from: Cell, to: Cell) => boolean): Set<Cell> {
  const reached = new Set([start]);
  for (const cell of reached) {
    for (const next of neighboursOf(size, cell)) if (joined(cell, next)) reached.add(next);
  }
  return reached;
}

/** The cells joined to this one that are in its region. */
export const patchAt = ({ size, regions }: Board, cell: Cell): Set<Cell> =>
  floodFrom(size, cell, (_, to) => regions[to] === regions[cell]);

/** The regions that are in more than one piece. */
export function splitRegions(board: Board): number[] {
  const { regions } = board;
  return [...new Set(regions)].filter((region) => {
    const cells = cellsWhere(board, (cell) => regions[cell] === region);
    return patchAt(board, cells[0]).size < cells.length;
  });
}
