// The parts of the definition that the page needs at once. The build bundles all that they import with the page,
// so they stand apart from the reasoning, which the page fetches later to explain a lost heart.
import { replay, standingMoves, type Options, type Play, type Puzzle, type Rules } from '@parlour/play';
import { FIRST_LEVEL } from './content/first-level.ts';
import { parseBoard, queenCount, solutionByRow } from './rules/board.ts';
import { CREDIT_PARAMS, writeCredits } from './rules/credits.ts';
import {
  dailyRequest,
  DIFFICULTIES,
  nearestSize,
  SIZES,
  starDailyRequest,
  STYLED_SIZES,
  TWO_STAR_SIZES,
} from './rules/offered.ts';
import { firmQueensOf, isWon, type Setup, type State } from './rules/play/game.ts';
import { carry, freshLedger, pastRestart, phaseOf, resultOf, type Ledger } from './rules/play/ledger.ts';
import { rules, type Move, type Refusal } from './rules/play/moves.ts';

export const id = 'queener';

export const puzzle: Puzzle<Setup> = {
  fields: ['board', ...CREDIT_PARAMS],
  write: ({ board, credits = {} }) => ({ board, ...writeCredits(credits) }),
  first: FIRST_LEVEL,
  levels: async () => (await import('./content/levels.ts')).LEVELS,
};

export const options: Options<Setup> = {
  sizes: SIZES,
  difficulties: DIFFICULTIES,
  stars: { 2: TWO_STAR_SIZES },
  styles: { symmetric: STYLED_SIZES },
  usual: { size: 8, difficulty: 'medium' },
  like({ board, difficulty }) {
    const { size, stars } = parseBoard(board);
    const kind = stars ? { size: nearestSize(size, TWO_STAR_SIZES), stars: 2 } : { size: nearestSize(size) };
    return { ...kind, difficulty: difficulty ?? 'medium' };
  },
  daily: dailyRequest,
  starDaily: starDailyRequest,
};

export const play: Play<Setup, State, Move, Ledger> & Rules<Setup, State, Move, Refusal> = {
  ...rules,
  freshLedger,
  carry,
  pastRestart,
  aid: { cost: { helped: true }, isTaken: ({ helped }) => helped },
  status: phaseOf,
  result: (state, { ledger }) => (phaseOf(state, ledger) === 'won' ? resultOf(state, ledger) : undefined),
  // Queens count whether right or wrong, or the bar would be a hint.
  progress(state) {
    const all = queenCount(state.board);
    return [isWon(state) ? all : Math.min(firmQueensOf(state).length, all - 1), all];
  },
  prove(round) {
    const { state } = replay(rules, round.setup, standingMoves(round));
    const solution = [
      ...solutionByRow(
        state.board,
        firmQueensOf(state).map((cell) => cell % state.board.size),
      ),
    ];
    return { solution, score: round.ledger.seconds, assisted: round.ledger.helped };
  },
};
