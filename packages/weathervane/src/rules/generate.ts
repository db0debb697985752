import {
  createRandom,
  dailyName,
  InputError,
  weekdayOf,
  type Day,
  type GenerateRequest,
} from '@parlour/play';
import { gradedVillage, meetsGrade } from './graded.ts';
import {
  DIFFICULTIES,
  MAX_VANES,
  MIN_GRADED,
  parFor,
  type Board,
  type Difficulty,
  type Level,
} from './level.ts';
import { plainVillage } from './plain.ts';
import { solve } from './solve.ts';
import { villageName } from './words.ts';

export const MIN_GENERATED = 2;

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

/** Expert villages are always graded. The other difficulties are with the style `graded`. */
export function generate({ size = 6, difficulty = 'medium', style, seed }: GenerateRequest): Level {
  if (!Number.isInteger(size) || size < MIN_GENERATED || size > MAX_VANES) {
    throw new InputError(`A Weathervane level has ${MIN_GENERATED} to ${MAX_VANES} vanes, not ${size}.`);
  }
  const known = DIFFICULTIES.find((name) => name === difficulty);
  if (!known)
    throw new InputError(
      `The difficulty cannot be "${difficulty}". Give easy, medium or hard, or expert for a village that needs insight.`,
    );
  if (style && style !== 'graded')
    throw new InputError(`Weathervane’s only style is graded, not "${style}".`);
  if (style && size < MIN_GRADED)
    throw new InputError(`A graded village has at least ${MIN_GRADED} vanes, not ${size}.`);
  const isPlain = !style && known !== 'expert';
  const random = createRandom(`weathervane ${size} ${known} ${seed}`);
  for (;;) {
    const board = isPlain ? plainVillage(size, known, random) : gradedVillage(size, known, random);
    const astray = board.start.filter((direction) => direction !== board.target).length;
    if (astray * 2 > size && (isPlain || meetsGrade(board, known)))
      return levelFrom(board, villageName(known, size));
  }
}

type Week = [size: number, difficulty: Difficulty][];

// oxfmt-ignore
const PLAIN_WEEK: Week = [[5, 'easy'], [7, 'easy'], [6, 'medium'], [8, 'medium'], [10, 'medium'], [8, 'hard'], [12, 'hard']];
// oxfmt-ignore
const GRADED_WEEK: Week = [[6, 'easy'], [5, 'medium'], [8, 'medium'], [6, 'hard'], [8, 'hard'], [6, 'expert'], [9, 'expert']];

const FIRST_GRADED_DAY = '2027-02-01';

export function daily(day: Day): Level {
  const style = day < FIRST_GRADED_DAY ? undefined : 'graded';
  const [size, difficulty] = (style ? GRADED_WEEK : PLAIN_WEEK)[weekdayOf(day)];
  return { ...generate({ size, difficulty, style, seed: day }), name: dailyName(day) };
}
