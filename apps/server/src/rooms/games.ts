import * as gemology from '@parlour/gemology/rules';
import { InputError, plural, type Day } from '@parlour/play';
import * as queener from '@parlour/queener/rules';
import * as weathervane from '@parlour/weathervane/rules';
import * as v from 'valibot';
import { checked, solution as Swaps, wholeNumber } from '../api/requests.ts';

export const GAMES = ['queener', 'weathervane', 'gemology'] as const;
export type GameId = (typeof GAMES)[number];

export interface Puzzle {
  board: string;
  /** Gemology's allowance. */
  swaps: number | null;
}

/** What rooms need of a game. Each function throws an `InputError` naming what is wrong. */
interface Judge {
  /** The puzzle in its standard text, if it can be raced. */
  read(puzzle: Puzzle): Puzzle;
  daily(day: Day): Puzzle;
  /** Checks a solution in the form that `parlour solve` prints, and answers the least score that it allows. */
  replay(puzzle: Puzzle, solution: unknown): number;
}

const MAX_TURNS = 5000;
/** These searches hold up every room, so they are kept to a glance. */
const GLANCE = 20_000;

const indices = (form: string): v.GenericSchema<number[]> => v.array(wholeNumber(0, Infinity, form), form);
const Queens = indices('The solution must be a list of columns, one for each row, in whole numbers from 0.');
const Turns = v.pipe(
  indices('The solution must be a list of vanes to turn, in whole numbers from 0.'),
  v.maxLength(MAX_TURNS, 'The solution is over 5,000 turns.'),
);

const CLASHES = { row: 'share a row', column: 'share a column', region: 'share a region', touch: 'touch' };

const unsolvable = (): InputError => new InputError('This board has no solution, so nobody could finish.');

const queenerJudge: Judge = {
  read(puzzle) {
    const board = queener.parseBoard(puzzle.board);
    if (!queener.solutionWith(board, [])) throw unsolvable();
    return { board: queener.formatBoard(board), swaps: null };
  },
  daily: (day) => ({ board: queener.formatBoard(queener.daily(day).board), swaps: null }),
  replay(puzzle, solution) {
    const board = queener.parseBoard(puzzle.board);
    const columns = checked(Queens, solution);
    if (columns.length !== board.size) {
      throw new InputError(
        `The solution has ${plural(columns.length, 'queen')}, but the board needs ${board.size}.`,
      );
    }
    if (Math.max(...columns) >= board.size) throw new InputError('The solution has a queen off the board.');
    const cells = queener.queenCells(columns);
    for (const [row, cell] of cells.entries()) {
      for (const [above, other] of cells.slice(0, row).entries()) {
        const clash = queener.clashBetween(board, cell, other);
        if (clash)
          throw new InputError(`The queens of rows ${above} and ${row}, counting from 0, ${CLASHES[clash]}.`);
      }
    }
    return 0;
  },
};

const weathervaneJudge: Judge = {
  read(puzzle) {
    const board = weathervane.parseBoard(puzzle.board);
    const { turns } = weathervane.solve(board, GLANCE);
    if (!turns) throw unsolvable();
    if (turns.length === 0) throw new InputError('Every vane is already on the wind.');
    return { board: weathervane.formatBoard(board), swaps: null };
  },
  daily: (day) => ({ board: weathervane.formatBoard(weathervane.daily(day)), swaps: null }),
  replay(puzzle, solution) {
    const turns = checked(Turns, solution);
    let state = weathervane.start({
      ...weathervane.parseBoard(puzzle.board),
      name: '',
      solution: [],
      par: 0,
    });
    for (const [index, vane] of turns.entries()) {
      const outcome = weathervane.turn(state, vane);
      if (!outcome.ok)
        throw new InputError(`Turn ${index + 1} of the solution is refused. ${outcome.reason}`);
      state = outcome.state;
    }
    if (!state.won) throw new InputError('The solution does not bring every vane onto the wind.');
    return turns.length;
  },
};

const gemologyJudge: Judge = {
  read({ board: text, swaps }) {
    if (swaps === null) throw new InputError('A race in Gemology needs its allowance, "swaps".');
    gemology.checkDesign({ board: text, swaps });
    const board = gemology.parseBoard(text);
    if (gemology.solve(board, { maxSwaps: swaps, work: GLANCE }).status === 'unsolvable') {
      throw new InputError(
        `This table cannot be cleared in ${plural(swaps, 'swap')}, so nobody could finish.`,
      );
    }
    return { board: gemology.formatBoard(board), swaps };
  },
  daily(day) {
    const { board, swaps } = gemology.daily(day);
    return { board, swaps };
  },
  replay({ board, swaps }, solution) {
    const made = checked(Swaps, solution);
    gemology.checkSolution({ board, swaps: swaps ?? 0 }, made);
    return made.length;
  },
};

export const JUDGES: Record<GameId, Judge> = {
  queener: queenerJudge,
  weathervane: weathervaneJudge,
  gemology: gemologyJudge,
};
