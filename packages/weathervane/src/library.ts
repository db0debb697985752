// `parlour/weathervane`, and the `Weathervane` global of the script-tag build: the rules, with English put to them.
import { t } from '@lingui/core/macro';
import type { Asked, Day } from '@parlour/play';
import { libraryOf, type Verdict } from '@parlour/play/library';
import { levels as fixedLevels } from './content/levels.ts';
import * as game from './game.ts';
import { advise, grade as hardestRule } from './rules/coach/advise.ts';
import type { Advice, Rule } from './rules/coach/facts.ts';
import * as rules from './rules/game.ts';
import { generate as generateLevel } from './rules/generate.ts';
import type { Board, Level as BareLevel } from './rules/level.ts';
import { solve as search, type Solution } from './rules/solve.ts';
import * as text from './rules/text.ts';
import { explain } from './words/faults.ts';
import { lessonOf, nameOf } from './words/levels.ts';
import { describeAdvice, describeStep, winLineFor } from './words/rules.ts';

export type { Board };

export type Level = BareLevel & { name: string; lesson?: string };
/** `winLine` is empty until the game is won. */
export type State = rules.State & { winLine: string };
export type Hint = Advice & { vane: number; text: string; argument: string[] };

const named = (level: BareLevel): Level => ({ ...level, name: nameOf(level), lesson: lessonOf(level) });
const told = (state: rules.State): State => ({
  ...state,
  winLine: state.won ? winLineFor(state.moves, state.par) : '',
});

export const levels: Level[] = fixedLevels.map(named);

const library = libraryOf(game, {
  explain,
  read: text.parseBoard,
  checked: (board) => text.checkBoard({ ...board }),
  terms: (board) => ({ board: text.formatBoard(board) }),
  generate: (request) => named(generateLevel(request)),
});

export const parseBoard: (text: string) => Board = library.read;
export { parseBoard as readBoard };
export const formatBoard = (board: Board): string => library.on(board, text.formatBoard);
export const solve = (board: Board): Solution => library.on(board, search);
export const grade = (board: Board): Rule | null => library.on(board, hardestRule);
export const generate: (asked: Asked) => Level = library.generate;
export const daily = (day: Day): Level => ({ ...library.daily(day), name: t`Daily, ${day}` });
export const check: (board: Board, turns: unknown) => Verdict = library.check;

/** A level fresh, given whole or by its number or id. An unknown one gives level 0. */
export function start(level: BareLevel | number | string = 0): State {
  if (typeof level === 'object' && Array.isArray(level?.start)) return told(rules.start(level));
  return start(levels.find(({ id }, number) => level === number || level === id) ?? levels[0]);
}

/** A refusal has a reason, and the very same state. */
export function turn(state: State, vane: number): { ok: boolean; state: State; reason?: string } {
  const outcome = rules.turn(state, vane);
  return outcome.ok
    ? { ok: true, state: told(outcome.state) }
    : { ok: false, state, reason: explain(outcome.reason) };
}

export const undo = (state: State): State => (state.moves === 0 ? state : told(rules.undo(state)));

export const restart = (state: State): State => start(state.level);

/** Undefined if the game is won or cannot be. */
export function hint(state: State): Hint | undefined {
  const advice = advise(state);
  if (!advice) return undefined;
  const argument = advice.steps.map((step) => describeStep(step, advice));
  return { ...advice, vane: advice.steps[argument.length - 1].vane, text: describeAdvice(advice), argument };
}
