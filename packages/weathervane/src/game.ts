import {
  boardIn,
  inputError,
  isCounts,
  standingMoves,
  weekdayOf,
  type Check,
  type Help,
  type Make,
  type Options,
  type Play,
  type Puzzle,
  type Rules,
} from '@parlour/play';
import { course, levels, retired } from './content/levels.ts';
import { advise } from './rules/coach/advise.ts';
import type { Advice } from './rules/coach/facts.ts';
import {
  isPerfect,
  isTurn,
  markedRules,
  start,
  turn,
  type MarkedState,
  type Move,
  type State,
} from './rules/game.ts';
import { generate, levelFrom } from './rules/generate.ts';
import {
  DIFFICULTIES,
  fault,
  MAX_VANES,
  MIN_GRADED,
  type Difficulty,
  type Level,
  type Refusal,
} from './rules/level.ts';
import { solve, type Solution } from './rules/solve.ts';
import { formatBoard, parseBoard, titleIn } from './rules/text.ts';

export const id = 'weathervane';

export const puzzle: Puzzle<Level> = {
  fields: ['board', 'title'],
  write: ({ difficulty, title, ...board }) => ({
    board: formatBoard(board),
    ...(difficulty && { difficulty }),
    ...(title && { title }),
  }),
  first: levels[0],
  levels: async () => course.map(({ level }) => level),
  retired,
};

type Week = [size: number, difficulty: Difficulty][];

// oxfmt-ignore
const PLAIN_WEEK: Week = [[5, 'easy'], [7, 'easy'], [6, 'medium'], [8, 'medium'], [10, 'medium'], [8, 'hard'], [12, 'hard']];
// oxfmt-ignore
const GRADED_WEEK: Week = [[6, 'easy'], [5, 'medium'], [8, 'medium'], [6, 'hard'], [8, 'hard'], [6, 'expert'], [9, 'expert']];

const FIRST_GRADED_DAY = '2027-02-01';

export const options: Options<Level> = {
  sizes: [2, MAX_VANES],
  listed: [3, 4, 5, 6, 8, 10, 12, 16, 20, 24],
  difficulties: DIFFICULTIES,
  styles: { graded: [MIN_GRADED, MAX_VANES] },
  usual: { size: 6, difficulty: 'medium', style: 'graded' },
  like: ({ links }) => ({ size: Math.max(links.length, MIN_GRADED), difficulty: 'medium', style: 'graded' }),
  daily(day) {
    const style = day < FIRST_GRADED_DAY ? undefined : 'graded';
    const [size, difficulty] = (style ? GRADED_WEEK : PLAIN_WEEK)[weekdayOf(day)];
    return { size, difficulty, style, seed: day };
  },
};

export const make: Make<Level> = {
  read(query) {
    const board = parseBoard(boardIn(query));
    const difficulty = DIFFICULTIES.find((known) => known === new URLSearchParams(query).get('difficulty'));
    const title = titleIn(query);
    return (
      levels.find((level) => formatBoard(level) === formatBoard(board)) ?? {
        ...levelFrom(board),
        ...(difficulty && { difficulty }),
        ...(title && { title }),
      }
    );
  },
  generate,
};

export interface Ledger {
  hinted: boolean;
}

export const play: Play<Level, MarkedState, Move, Ledger> & Rules<Level, MarkedState, Move, Refusal> = {
  ...markedRules,
  freshLedger: () => ({ hinted: false }),
  aid: { cost: { hinted: true }, isTaken: ({ hinted }) => hinted },
  status: ({ won }) => (won ? 'won' : 'playing'),
  result(state, { ledger: { hinted } }) {
    const { won, moves, par, directions } = state;
    const perfect = isPerfect(state) && !hinted;
    return won ? { score: moves, assisted: hinted, perfect, size: directions.length, par } : undefined;
  },
  progress: ({ directions, target }) => [
    directions.filter((way) => way === target).length,
    directions.length,
  ],
  prove(round) {
    const solution = standingMoves(round).filter(isTurn);
    return { solution, score: solution.length, assisted: round.ledger.hinted };
  },
};

export type Answer = Solution & { board: string };

export const help = {
  solve(text: string): Answer {
    const board = parseBoard(text);
    return { board: formatBoard(board), ...solve(board) };
  },
  answer: (level: Level): Answer => ({
    board: formatBoard(level),
    turns: level.solution,
    shortest: !level.unproved,
  }),
  next: advise,
} satisfies Help<Level, Answer, State, Advice | undefined>;

const MAX_TURNS = 5000;
const GLANCE = 20_000;

export const check: Check = {
  puzzle(terms) {
    const board = parseBoard(terms.board);
    const { turns } = solve(board, GLANCE);
    if (!turns) throw inputError({ code: 'unwinnable' });
    if (turns.length === 0) throw fault({ code: 'already-won' });
    return { board: formatBoard(board) };
  },
  solution({ board }, turns) {
    if (!isCounts(turns)) throw fault({ code: 'malformed-solution' });
    if (turns.length > MAX_TURNS) throw fault({ code: 'long-solution' });
    let state = start({ ...parseBoard(board), solution: [], par: 0 });
    for (const [at, vane] of turns.entries()) {
      const outcome = turn(state, vane);
      if (!outcome.ok) throw fault({ code: 'turn-refused', turn: at + 1, refusal: outcome.reason });
      state = outcome.state;
    }
    if (!state.won) throw fault({ code: 'not-won' });
    return turns.length;
  },
};
