import { createRandom, type Seed } from '@parlour/play';
import { formatBoard, gemsOf, KINDS, type Board } from '../board.ts';
import { checkSolution } from '../faults.ts';
import { accountOf, swapsOf } from '../moves.ts';
import { scarceKinds, type Difficulty, type SolvedSetup } from '../puzzle.ts';
import { build, type Recipe } from './build.ts';
import { outlineFor } from './outline.ts';

interface Style extends Omit<Recipe, 'heights' | 'kinds'> {
  gemsPerKind: number;
  /** Swaps allowed beyond those of the solution. */
  spare: number;
}

const STYLES: Record<Difficulty, Style> = {
  easy: { gemsPerKind: 6, setUps: 0, chains: 0.25, crossings: 0, spare: 3 },
  medium: { gemsPerKind: 5, setUps: 0.3, chains: 0.35, crossings: 0.1, spare: 2 },
  hard: { gemsPerKind: 4, setUps: 0.6, chains: 0.45, crossings: 0.15, spare: 0 },
};

/** Between these sizes a table may fall to greed, and there are enough others to choose from. */
const GREED_CHECKED = { from: 9, to: 48 };

/** Whether always making the largest match that strands no kind clears the board. */
export function yieldsToGreed(board: Board): boolean {
  const gems = gemsOf(board).length;
  if (gems === 0) return true;
  const [best] = swapsOf(board)
    .map((swap) => accountOf(board, swap))
    .filter((account) => account.waves.length > 0 && scarceKinds(account.board).length === 0)
    .toSorted((a, b) => gemsOf(a.board).length - gemsOf(b.board).length);
  return best !== undefined && yieldsToGreed(best.board);
}

interface TableRequest {
  gems: number;
  difficulty: Difficulty;
  seed: Seed;
}

/** A new table of exactly `gems` gems, trimmed, with a solution that has been replayed. */
export function generate({ gems, difficulty, seed }: TableRequest): SolvedSetup {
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
