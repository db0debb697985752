import { createRandom, type Seed } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { neighboursOf, queenCells, splitRegions } from '../geometry.ts';
import { solutionWith, solve } from '../solver/solve.ts';
import type { Change } from './edits.ts';
import type { MayTake } from './annex.ts';

const ATTEMPTS = 6;
const MOST_CHANGES = 16;

/**
 * Makes a board with stars unique, if it has a solution: one is kept, and each rival loses a queen's cell to a
 * region beside it. Null if the few attempts run out.
 */
export function untie(board: Board, mayTake: MayTake, seed: Seed): Change[] | null {
  const random = createRandom(`untie ${seed}`);
  const first = solutionWith(board, []);
  if (!first) return null;
  const kept = queenCells(board, first);
  const pieces = splitRegions(board).length;

  function waysToRemove(now: Board, rival: Cell[]): Board[] {
    return rival
      .filter((cell) => !kept.includes(cell) && now.regions[cell] === board.regions[cell])
      .flatMap((cell) => neighboursOf(now.size, cell).map((next) => ({ cell, region: now.regions[next] })))
      .filter(({ cell, region }) => region !== now.regions[cell] && mayTake(region, cell))
      .map(({ cell, region }) => ({ ...now, regions: now.regions.with(cell, region) }))
      .filter((next) => splitRegions(next).length <= pieces);
  }

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    for (let now = board, made = 0; made <= MOST_CHANGES; made++) {
      const rival = solve(now).find((solution) => String(solution) !== String(first));
      if (!rival)
        return now.regions.flatMap((region, cell) =>
          region === board.regions[cell] ? [] : { cell, region },
        );
      const ways = waysToRemove(now, queenCells(now, rival));
      if (ways.length === 0) break;
      now = random.pick(ways);
    }
  }
  return null;
}
