import { createRandom, type Seed } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { queenCells } from '../geometry.ts';
import { solve } from '../solver/solve.ts';
import { annexed, corridorsOf, type MayTake } from './annex.ts';
import type { Change } from './edits.ts';

const ATTEMPTS = 6;
const MOST_STEPS = 40;

/** The boards on which a region has reached out for a cell of the `rival`, by as few cells as any can. */
function waysToRemove(board: Board, kept: Cell[], rival: Cell[], mayTake: MayTake): Board[] {
  const isFree: MayTake = (region, cell) => !kept.includes(cell) && mayTake(region, cell);
  const ways = [...Array(board.size).keys()].flatMap((region) => {
    const corridors = corridorsOf(board, region, isFree);
    return rival.flatMap((cell) => {
      const corridor = corridors.get(cell);
      const after = corridor?.length && annexed(board, region, corridor, isFree, kept);
      return after ? { ...board, regions: after.regions } : [];
    });
  });
  const costs = ways.map((after) => changesTo(board, after).length);
  const least = Math.min(...costs);
  return ways.filter((_, at) => costs[at] === least);
}

const changesTo = (before: Board, after: Board): Change[] =>
  after.regions.flatMap((region, cell) => (region === before.regions[cell] ? [] : { cell, region }));

/**
 * Makes a board with stars unique, if it has a solution: one is kept, and each rival loses a queen's cell to
 * another region. Null if the few attempts run out.
 */
export function untie(board: Board, mayTake: MayTake, seed: Seed): Change[] | null {
  const random = createRandom(`untie ${seed}`);
  const firsts = solve(board);
  for (let attempt = 0; attempt < ATTEMPTS && firsts.length > 0; attempt++) {
    const kept = firsts[attempt % firsts.length];
    for (let now = board, step = 0; step <= MOST_STEPS; step++) {
      const rival = solve(now).find((solution) => String(solution) !== String(kept));
      if (!rival) return changesTo(board, now);
      const ways = waysToRemove(now, queenCells(now, kept), queenCells(now, rival), mayTake);
      if (ways.length === 0) break;
      now = random.pick(ways);
    }
  }
  return null;
}
