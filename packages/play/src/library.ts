// What the libraries share: a program's input is checked as a link's is, and a fault gets its sentence.
import type { Day } from './calendar.ts';
import type { Check, Terms } from './game.ts';
import { inputError, isInputError } from './input.ts';
import { checkOptions, dailyRequest, type Asked, type Options, type Request } from './options.ts';
import { explained, type Explain } from './words.ts';

export type Verdict = { ok: true } | { ok: false; code: string; reason: string };

interface Parts<Board, Made> {
  explain: Explain;
  read(text: string): Board;
  /** A board that a program put together, as the game's reader would have it. */
  checked(board: Board): Board;
  terms(board: Board): Terms;
  generate(request: Request): Made;
}

export interface Library<Board, Made> {
  read(text: string): Board;
  /** Does `work` on a board once it has been checked. */
  on<Value>(board: Board, work: (board: Board) => Value): Value;
  generate(asked: Asked): Made;
  daily(day: Day, kind?: { stars?: number }): Made;
  check(board: Board, solution: unknown): Verdict;
}

export function libraryOf<Board, Made>(
  { options, check }: { options: Options; check: Check },
  { explain, read, checked, terms, generate }: Parts<Board, Made>,
): Library<Board, Made> {
  /** What is not even of the right shape trips a reader up before it can name a fault. */
  function accept(code: 'not-text' | 'not-a-board', reading: () => Board): Board {
    try {
      return reading();
    } catch (error) {
      throw error instanceof TypeError ? inputError({ code }) : error;
    }
  }
  const on: Library<Board, Made>['on'] = (board, work) =>
    explained(explain, () => work(accept('not-a-board', () => checked(board))));

  return {
    on,
    read: (text) => explained(explain, () => accept('not-text', () => read(text))),
    generate: (asked) => explained(explain, () => generate(checkOptions(options, { ...asked }))),
    daily: (day, kind) => explained(explain, () => generate(dailyRequest(options, day, kind?.stars))),
    check(board, solution) {
      try {
        on(board, (whole) => check.solution(terms(whole), solution));
        return { ok: true };
      } catch (error) {
        if (!isInputError(error)) throw error;
        return { ok: false, code: error.code, reason: error.message };
      }
    },
  };
}
