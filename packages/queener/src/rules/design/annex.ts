import type { Board, Cell } from '../board.ts';
import { neighboursOf, patchAt } from '../geometry.ts';

/** Whether a cell may be given to a region that it does not start in. */
export type MayTake = (region: number, cell: Cell) => boolean;

/** For each cell that a region can reach, the fewest cells that it must take to get there, that one first. */
export function corridorsOf({ size, regions }: Board, region: number, mayTake: MayTake): Map<Cell, Cell[]> {
  const corridors = new Map(
    regions.flatMap((own, cell): [Cell, Cell[]][] => (own === region ? [[cell, []]] : [])),
  );
  for (const [end, corridor] of corridors) {
    for (const cell of neighboursOf(size, end))
      if (!corridors.has(cell) && mayTake(region, cell)) corridors.set(cell, [cell, ...corridor]);
  }
  return corridors;
}

export function piecesOf(board: Board, region: number): Set<Cell>[] {
  const pieces: Set<Cell>[] = [];
  board.regions.forEach((own, cell) => {
    if (own === region && !pieces.some((piece) => piece.has(cell))) pieces.push(patchAt(board, cell));
  });
  return pieces;
}

const areaOf = ({ regions }: Board, region: number): number => regions.filter((own) => own === region).length;

/** A region of one cell gives its queen away, so none is cut down to that. */
export const isWhittled = (before: Board, after: Board, region: number): boolean =>
  areaOf(after, region) < Math.min(2, areaOf(before, region));

/**
 * The board once a region has taken a corridor and whatever that cuts off from other regions, which
 * keep the parts that hold `queens`, or else their largest. Null if that is not allowed.
 */
export function annexed(
  board: Board,
  region: number,
  corridor: readonly Cell[],
  mayTake: MayTake,
  queens: readonly Cell[] = [],
): Board | null {
  const regions = [...board.regions];
  const after = { size: board.size, regions };
  for (const cell of corridor) regions[cell] = region;
  const worth = (piece: Set<Cell>): number =>
    piece.size + (queens.some((queen) => piece.has(queen)) ? regions.length : 0);
  for (const loser of new Set(corridor.map((cell) => board.regions[cell]))) {
    const pieces = piecesOf(after, loser).sort((a, b) => worth(b) - worth(a));
    for (const whole of pieces.length > 1 ? piecesOf(board, loser) : []) {
      const cutOff = pieces
        .filter(([cell]) => whole.has(cell))
        .slice(1)
        .flatMap((piece) => [...piece]);
      if (!cutOff.every((cell) => mayTake(region, cell))) return null;
      for (const cell of cutOff) regions[cell] = region;
    }
    if (isWhittled(board, after, loser)) return null;
  }
  return after;
}
