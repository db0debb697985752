import { LEVELS, MAX_PLAYERS } from '@parlour/fred/rules';
import { isDay, listOf } from '@parlour/play';
import * as v from 'valibot';
import { GAMES } from '../rooms/games.ts';
import { label, whatIsMissing, wholeNumber } from './requests.ts';

const oneOf = <Option extends string | number>(
  what: string,
  options: readonly Option[],
): v.GenericSchema<Option> => v.picklist(options, `The ${what} must be ${listOf(options, 'or')}.`);

const DAY_FORM = 'The day must be a date, written like 2026-12-25.';
const SCORE_FORM = 'The score must be a number from 0 to 10,000,000.';
const PLAYERS_FORM = 'The players must be a list of members’ ids, each as text and given once.';
const WORDS = ['go', 'cheat', 'again', 'skip'] as const;

const game = oneOf('game', GAMES);
const assisted = v.optional(v.boolean('"assisted" must be true or false.'), false);
/** Its form is the game's to check. */
const solution = v.unknown();
const count = wholeNumber(0, 10_000, '"done" and "total" must be whole numbers from 0 to 10,000.');

export const DayText = v.pipe(v.string(DAY_FORM), v.check(isDay, DAY_FORM));

export const RoomBody = v.object({ name: label('name') }, whatIsMissing);

export const DailyBody = v.object(
  {
    game,
    day: DayText,
    score: v.pipe(v.number(SCORE_FORM), v.minValue(0, SCORE_FORM), v.maxValue(10_000_000, SCORE_FORM)),
    assisted,
    solution,
  },
  whatIsMissing,
);

export const RaceBody = v.object(
  {
    game,
    board: v.string('The board must be text, as in a link’s "board=".'),
    swaps: v.nullish(v.number('The allowance, "swaps", must be a number.'), null),
    title: v.nullish(label('title'), null),
  },
  whatIsMissing,
);

export const ProgressBody = v.pipe(
  v.object({ done: count, total: count }, whatIsMissing),
  v.check(({ done, total }) => done <= total, '"done" cannot be more than "total".'),
);

export const ResultBody = v.object({ solution, assisted }, whatIsMissing);

export const FredBody = v.pipe(
  v.object(
    {
      mode: oneOf('mode', ['team', 'duel'] as const),
      level: v.optional(oneOf('level', LEVELS), 'easy'),
      lives: v.optional(oneOf('lives', [1, 3] as const), 3),
      players: v.pipe(
        v.array(v.string(PLAYERS_FORM), PLAYERS_FORM),
        v.check((players) => new Set(players).size === players.length, PLAYERS_FORM),
      ),
    },
    whatIsMissing,
  ),
  v.check(
    ({ mode, players }) => players.length >= 2 && players.length <= (mode === 'duel' ? 2 : MAX_PLAYERS),
    `A duel takes 2 players, and a team 2 to ${MAX_PLAYERS}.`,
  ),
);

export const MoveBody = v.object(
  {
    step: wholeNumber(0, Infinity, 'The step must be the game’s own, a whole number from 0.'),
    move: v.union(
      [v.number(), v.picklist(WORDS)],
      `The move must be ${listOf(['a pad’s number', ...WORDS], 'or')}.`,
    ),
  },
  whatIsMissing,
);
