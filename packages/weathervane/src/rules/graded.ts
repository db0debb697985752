import type { Random } from '@parlour/play';
import { rulesNeeded } from './coach/advise.ts';
import type { Rule } from './coach/facts.ts';
import { DIFFICULTIES, MIN_GRADED, type Board, type Difficulty } from './level.ts';
import { scramble } from './plain.ts';

// Seeds and dailies depend on every draw that is made here, and on what the coach makes of each board.

/** A link goes at most this many doors along the street. */
const REACH = 3;

interface Recipe {
  /** What the hardest step may be. */
  hardest: Rule[];
  /** How many links run against the hidden order. Without any, the lone mover would unpick everything. */
  backLinks: number;
  /** The chance that a vane has a second link into it. */
  secondLink: number;
  mostTurns: number;
}

const RECIPES: Record<Difficulty, Recipe> = {
  easy: { hardest: ['lone'], backLinks: 0, secondLink: 0.15, mostTurns: 3 },
  medium: { hardest: ['compare'], backLinks: 2, secondLink: 0.3, mostTurns: 3 },
  hard: { hardest: ['parity', 'loop'], backLinks: 2, secondLink: 0.3, mostTurns: 3 },
  expert: { hardest: ['loop', 'cheaper'], backLinks: 3, secondLink: 0.3, mostTurns: 5 },
};

/** A village all of one piece, whose links join near neighbours. */
export function gradedVillage(size: number, difficulty: Difficulty, random: Random): Board {
  const { backLinks, secondLink, mostTurns } = RECIPES[difficulty];
  const vanes = Array.from({ length: size }, (_, vane) => vane);
  const near = (vane: number, among: number[]): number[] =>
    among.filter((other) => other !== vane && Math.abs(other - vane) <= REACH);
  const links = vanes.map(() => new Set<number>());
  const order = [random.below(size)];
  while (order.length < size) {
    const vane = random.pick(vanes.filter((next) => !order.includes(next) && near(next, order).length > 0));
    const movers = random.shuffled(near(vane, order)).slice(0, random.next() < secondLink ? 2 : 1);
    for (const mover of movers) links[mover].add(vane);
    order.push(vane);
  }
  // The first goes to the head of the order, which would otherwise be the way in.
  for (let link = 0; link < backLinks; link++) {
    const vane = link === 0 ? order[0] : random.pick(vanes);
    links[random.pick(near(vane, vanes))].add(vane);
  }
  const handles = vanes.filter((vane) => links[vane].size > 0 || random.below(4) > 0);
  return scramble(links, handles, mostTurns, random);
}

/** Two vanes that move just the same vanes pose no question: either will do. */
function hasTwins({ links }: Board): boolean {
  return new Set(links.map((linked, vane) => String([vane, ...linked].sort()))).size < links.length;
}

/** Whether the coach finishes a board, with the hardest step of this difficulty. */
export function meetsGrade(board: Board, difficulty: Difficulty): boolean {
  const hasRoom = board.start.length >= MIN_GRADED;
  if (hasRoom && hasTwins(board)) return false;
  const rules = rulesNeeded(board) ?? [];
  const beyondLone = rules.filter((rule) => rule !== 'lone');
  // An expert village joins two ideas, where there is room for two.
  if (difficulty === 'expert' && hasRoom && beyondLone.length < 2) return false;
  return RECIPES[difficulty].hardest.some((rule) => rule === rules.at(-1));
}

/** The easiest difficulty that has a solvable board's hardest step. None, if it is beyond the coach. */
export function difficultyOf(board: Board): Difficulty | undefined {
  const hardest = rulesNeeded(board)?.at(-1);
  return hardest && DIFFICULTIES.find((difficulty) => RECIPES[difficulty].hardest.includes(hardest));
}
