import { createRandom, InputError, weekdayOf } from '@parlour/play';
import { formatBoard, gemsOf, KINDS } from '../board.ts';
import { checkSolution } from '../check.ts';
import { MAX_GEMS, MIN_GEMS } from '../difficulty.ts';
import { accountOf, swapsOf } from '../moves.ts';
import { scarceKinds } from '../puzzle.ts';
import { build } from './build.ts';
import { outlineFor } from './outline.ts';
const STYLES = {
  easy: { gemsPerKind: 6, setUps: 0, chains: 0.25, crossings: 0, spare: 3 },
  medium: { gemsPerKind: 5, setUps: 0.3, chains: 0.35, crossings: 0.1, spare: 2 },
  hard: { gemsPerKind: 4, setUps: 0.6, chains: 0.45, crossings: 0.15, spare: 0 },
};
/** Between these sizes a table may fall to greed, and there are enough others to choose from. */
const GREED_CHECKED = { from: 9, to: 48 };
/** Whether always making the largest match that strands no kind clears the board. */
export function yieldsToGreed(board) {
  const gems = gemsOf(board).length;
  if (gems === 0) return true;
  const [best] = swapsOf(board)
    .map((swap) => accountOf(board, swap))
    .filter((account) => account.waves.length > 0 && scarceKinds(account.board).length === 0)
    .toSorted((a, b) => gemsOf(a.board).length - gemsOf(b.board).length);
  return best !== undefined && yieldsToGreed(best.board);
}
/** A new table of exactly `gems` gems, trimmed, with a solution that has been replayed. */
export function generate({ gems, difficulty, seed }) {
  if (!Number.isInteger(gems) || gems < MIN_GEMS || gems > MAX_GEMS) {
    throw new InputError(`A table is generated with ${MIN_GEMS} to ${MAX_GEMS} gems, not ${gems}.`);
  }
  const { gemsPerKind, spare, ...chances } = STYLES[difficulty];
  const random = createRandom(`${gems} ${difficulty} ${seed}`);
  const checksGreed = difficulty !== 'easy' && gems >= GREED_CHECKED.from && gems <= GREED_CHECKED.to;
  for (;;) {
    const kinds = random.shuffled(KINDS).slice(0, Math.max(3, Math.round(gems / gemsPerKind)));
    const built = build({ heights: outlineFor(gems, random), kinds, ...chances }, random);
    if (!built || (checksGreed && yieldsToGreed(built.board))) continue;
    const table = { board: formatBoard(built.board), swaps: built.solution.length + spare };
    checkSolution(table, built.solution);
    return { ...table, solution: built.solution };
  }
}
const WEEK = [
  { gems: 15, difficulty: 'easy' },
  { gems: 21, difficulty: 'easy' },
  { gems: 21, difficulty: 'medium' },
  { gems: 26, difficulty: 'medium' },
  { gems: 31, difficulty: 'medium' },
  { gems: 31, difficulty: 'hard' },
  { gems: 38, difficulty: 'hard' },
];
/** The table of the day, the same for everyone: gentle on Monday, hardest on Sunday. */
export function daily(day) {
  const { gems, difficulty } = WEEK[weekdayOf(day)];
  return { ...generate({ gems, difficulty, seed: day }), difficulty };
}
