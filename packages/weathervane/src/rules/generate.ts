import {
  capitalised,
  createRandom,
  dailyName,
  InputError,
  listOf,
  weekdayOf,
  type Day,
  type GenerateRequest,
  type Random,
} from '@parlour/play';
import { MAX_VANES, parFor, POSITIONS, wrap, type Board, type Level } from './level.ts';
import { solve } from './solve.ts';

export const MIN_GENERATED = 2;

/** Links run down a hidden order, so reasoning unpicks them one by one; a loop is a link that runs back up. */
const RECIPES = {
  easy: { linksIn: 1, pinnedShare: 0, loopShare: 0, mostTurns: 2 },
  medium: { linksIn: 2, pinnedShare: 0.15, loopShare: 0, mostTurns: 3 },
  hard: { linksIn: 2, pinnedShare: 0.2, loopShare: 0.25, mostTurns: 4 },
};

export type Difficulty = keyof typeof RECIPES;

export const DIFFICULTIES = Object.keys(RECIPES) as Difficulty[];

/** Gives a board its solution and par. Throws an `InputError` if there is nothing to play. */
export function levelFrom(board: Board, name: string): Level {
  const { turns, shortest } = solve(board);
  if (!turns) throw new InputError('This level has no solution: no turns bring every vane onto the wind.');
  if (turns.length === 0) throw new InputError('Every vane in start is already on the target wind.');
  return {
    ...board,
    name,
    solution: turns,
    par: parFor(turns.length),
    ...(shortest ? {} : { unproved: true }),
  };
}

function scramble(size: number, difficulty: Difficulty, random: Random): Board {
  const { linksIn, pinnedShare, loopShare, mostTurns } = RECIPES[difficulty];
  const order = random.shuffled(Array.from({ length: size }, (_, vane) => vane));
  const pinned = random.shuffled(order.slice(1)).slice(0, Math.round(size * pinnedShare));
  const handles = order.filter((vane) => !pinned.includes(vane));
  const links = order.map(() => new Set<number>());
  order.forEach((vane, rank) => {
    const earlier = handles.filter((handle) => order.indexOf(handle) < rank).slice(-4);
    for (const mover of random.shuffled(earlier).slice(0, 1 + random.below(linksIn))) links[mover].add(vane);
  });
  for (let loop = 0; loop < Math.ceil(size * loopShare) && handles.length > 1; loop++) {
    const from = 1 + random.below(handles.length - 1);
    links[handles[from]].add(handles[Math.max(0, from - 2 - random.below(3))]);
  }
  // Turning backwards from a won village is what makes every level solvable.
  const target = random.below(POSITIONS);
  const start = order.map(() => target);
  for (const handle of handles) {
    const turns = random.below(mostTurns + 1);
    for (const vane of [handle, ...links[handle]]) start[vane] = wrap(start[vane] - turns);
  }
  const ascending = (vanes: Iterable<number>): number[] => [...vanes].sort((a, b) => a - b);
  return { start, links: links.map(ascending), pinned: ascending(pinned), target };
}

export function generate({ size = 6, difficulty = 'medium', seed }: GenerateRequest): Level {
  if (!Number.isInteger(size) || size < MIN_GENERATED || size > MAX_VANES) {
    throw new InputError(`A Weathervane level has ${MIN_GENERATED} to ${MAX_VANES} vanes, not ${size}.`);
  }
  const known = DIFFICULTIES.find((name) => name === difficulty);
  if (!known)
    throw new InputError(`The difficulty must be ${listOf(DIFFICULTIES, 'or')}, not "${difficulty}".`);
  const random = createRandom(`weathervane ${size} ${known} ${seed}`);
  for (;;) {
    const board = scramble(size, known, random);
    const astray = board.start.filter((direction) => direction !== board.target).length;
    if (astray * 2 > size) return levelFrom(board, `${capitalised(known)} village of ${size}`);
  }
}

const WEEK: [size: number, difficulty: Difficulty][] = [
  [5, 'easy'],
  [7, 'easy'],
  [6, 'medium'],
  [8, 'medium'],
  [10, 'medium'],
  [8, 'hard'],
  [12, 'hard'],
];

export function daily(day: Day): Level {
  const [size, difficulty] = WEEK[weekdayOf(day)];
  return { ...generate({ size, difficulty, seed: day }), name: dailyName(day) };
}
