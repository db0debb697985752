import { eliminate } from '../eliminate.ts';
import { difficultyOf } from '../graded.ts';
import { moversOf, parFor, stepsShort, type Board, type Difficulty } from '../level.ts';
import { solve } from '../solve.ts';
import { nearestStart, type Nearby } from './nearest.ts';

export type Finding =
  | { turns: number[]; shortest: boolean; par: number; difficulty?: Difficulty }
  | {
      turns: null;
      /** Vanes that cannot all be on the wind at once, though without any one of them the rest can. */
      clash: number[];
      nearby?: Nearby;
    };

function canAlign(board: Board, vanes: number[]): boolean {
  const system = vanes.map((vane) => {
    const movers = moversOf(board, vane);
    return [
      ...board.start.map((_, mover) => Number(movers.includes(mover))),
      stepsShort(board.start[vane], board.target),
    ];
  });
  return eliminate(system, board.start.length) !== null;
}

/** One vane or two make the plainest reason, so those are looked for first. */
function clashIn(board: Board): number[] {
  const vanes = [...board.start.keys()];
  const pairs = vanes.flatMap((vane) => vanes.slice(vane + 1).map((other) => [vane, other]));
  return (
    [...vanes.map((vane) => [vane]), ...pairs].find((few) => !canAlign(board, few)) ??
    vanes.reduce((left, vane) => {
      const fewer = left.filter((other) => other !== vane);
      return canAlign(board, fewer) ? left : fewer;
    }, vanes)
  );
}

export function examine(board: Board): Finding {
  const { turns, shortest } = solve(board);
  if (!turns) return { turns, clash: clashIn(board), nearby: nearestStart(board) };
  return { turns, shortest, par: parFor(turns.length), difficulty: difficultyOf(board) };
}
