import {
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
  type Terms,
} from '@parlour/play';
import { TABLES } from './content/tables.ts';
import { formatBoard, gemsOf, MAX_SIDE, parseBoard } from './rules/board.ts';
import { checkDesign, checkPlayable, checkSolution, fault } from './rules/faults.ts';
import { generate } from './rules/generator/generate.ts';
import { isSwap, type Move, type Obstacle, type Swap } from './rules/moves.ts';
import {
  DIFFICULTIES,
  MAX_SWAPS,
  rules,
  sizeOf,
  statusOf,
  type Difficulty,
  type Setup,
  type SolvedSetup,
  type State,
  type Table,
} from './rules/puzzle.ts';
import { seatBoard, seatingOf, seatTable, shiftSwaps } from './rules/seating.ts';
import { DEFAULT_WORK, solve, type Verdict } from './rules/solver/solve.ts';
import { reasonedHint, type Question, type ReasonedHint } from './rules/solver/why.ts';
import { readDesign, tableOfLink } from './rules/text/design.ts';
import { fieldsOf } from './rules/text/query.ts';

export const id = 'gemology';

export const puzzle: Puzzle<Table> = {
  fields: ['board', 'swaps'],
  terms: ['swaps'],
  write: fieldsOf,
  first: TABLES[0],
  levels: async () => TABLES,
};

/** The fewest gems that can be cleared: a swap moves two kinds, and each needs a line. */
const FEWEST_GEMS = 6;
/** Following on from a small table that was not generated, an endless one has at least this many gems. */
const FEWEST_ENDLESS_GEMS = 15;

/** Gentle on Monday, hardest on Sunday. */
// oxfmt-ignore
const WEEK: [size: number, difficulty: Difficulty][] = [
  [15, 'easy'], [21, 'easy'], [21, 'medium'], [26, 'medium'], [31, 'medium'], [31, 'hard'], [38, 'hard'],
];

export const options: Options<Table> = {
  sizes: [FEWEST_GEMS, MAX_SIDE * MAX_SIDE],
  listed: [9, 12, 15, 18, 24, 30, 36, 48, 64, 100, 144],
  difficulties: DIFFICULTIES,
  usual: { size: 24, difficulty: 'medium' },
  like: (table) => ({
    size: table.difficulty ? sizeOf(table) : Math.max(sizeOf(table), FEWEST_ENDLESS_GEMS),
    difficulty: table.difficulty ?? 'medium',
  }),
  daily(day) {
    const [size, difficulty] = WEEK[weekdayOf(day)];
    return { size, difficulty, seed: day };
  },
};

export const make = {
  read(query): Table {
    const table = tableOfLink(new URLSearchParams(query));
    const seating = seatingOf(table);
    return TABLES.find((named) => seatingOf(named) === seating) ?? table;
  },
  generate({ size, difficulty = 'medium', seed }): Table & SolvedSetup {
    const origin = { difficulty: difficulty as Difficulty, seed: String(seed) };
    return { ...generate({ gems: size, ...origin }), ...origin };
  },
} satisfies Make<Table>;

/** The help taken, which undo never gives back. */
export interface Ledger {
  hinted: boolean;
  lifted: boolean;
}

/** Moves count on the table as it is seen: the seated board. */
export const play: Play<Table, State, Move, Ledger> & Rules<Table, State, Move, Obstacle> = {
  start: (table) => rules.start(seatTable(table)),
  apply: rules.apply,
  freshLedger: () => ({ hinted: false, lifted: false }),
  aid: { cost: { hinted: true }, isTaken: ({ hinted, lifted }) => hinted || lifted },
  // Spent swaps lose nothing: undo is free, and a hint says how far.
  status: (state) => (statusOf(state) === 'cleared' ? 'won' : 'playing'),
  result(state, { setup: { solution, difficulty, swaps }, ledger: { hinted, lifted } }) {
    // A table cleared with a lift is not recorded at all.
    if (statusOf(state) !== 'cleared' || lifted) return undefined;
    const [score, par] = [state.used, solution?.length];
    const perfect = !hinted && score <= (par ?? 0);
    return {
      score,
      assisted: hinted,
      perfect,
      size: state.total,
      difficulty,
      par,
      facts: { allowance: swaps },
    };
  },
  progress: ({ board, total }) => [total - gemsOf(board).length, total],
  prove(round, board = round.setup.board) {
    const moves = standingMoves(round);
    if (!moves.every(isSwap)) return undefined;
    const given = parseBoard(board);
    const { hinted, lifted } = round.ledger;
    return {
      solution: shiftSwaps(moves, seatBoard(given), given),
      score: moves.length,
      assisted: hinted || lifted,
    };
  },
};

/** Swaps are counted on `board`. With an `allowance`, the verdict is on clearing the table within it. */
export type Answer = { board: string; allowance?: number } & Verdict;

export const help = {
  solve(text: string): Answer {
    const { board, swaps: allowance } = readDesign(text);
    const parsed = parseBoard(board);
    checkPlayable(parsed);
    return { board, ...(allowance && { allowance }), ...solve(parsed, { maxSwaps: allowance }) };
  },
  answer({ board, solution }: Table): Answer {
    if (!solution) return { board, ...solve(parseBoard(board)) };
    const shorter = solve(parseBoard(board), { maxSwaps: solution.length - 1, work: DEFAULT_WORK / 10 });
    if (shorter.swaps) return { board, ...shorter };
    return { board, status: 'solved', swaps: [...solution], shortest: shorter.status === 'unsolvable' };
  },
  next: reasonedHint,
} satisfies Help<Table, Answer, Question, ReasonedHint>;

const GLANCE = 20_000;

function setupOf({ board, swaps }: Terms): Setup {
  if (swaps === undefined || swaps === null) throw fault({ code: 'no-allowance' });
  return { board, swaps: typeof swaps === 'number' ? swaps : NaN };
}

const isSwapForm = (value: unknown): value is Swap => isCounts(value) && value.length === 4;

export const check: Check = {
  puzzle(terms) {
    const { swaps } = setupOf(terms);
    checkDesign({ board: terms.board, swaps });
    const board = parseBoard(terms.board);
    if (solve(board, { maxSwaps: swaps, work: GLANCE }).status === 'unsolvable')
      throw fault({ code: 'cannot-clear', allowance: swaps });
    return { board: formatBoard(board), swaps };
  },
  solution(terms, swaps) {
    if (!Array.isArray(swaps) || !swaps.every(isSwapForm)) throw fault({ code: 'malformed-solution' });
    if (swaps.length > MAX_SWAPS) throw fault({ code: 'long-solution' });
    checkSolution(setupOf(terms), swaps);
    return swaps.length;
  },
};
