// `parlour/island`: the rules, with English put to their faults.
import { checkOptions, dailyRequest, type Asked, type Day } from '@parlour/play';
import { explained, verdictOf, type Verdict } from '@parlour/play/words';
import { SCENARIOS } from './content/scenarios.ts';
import * as game from './game.ts';
import type { Content, Placement } from './rules/content.ts';
import { formatScenario } from './rules/scenario-shape.ts';
import { readScenario } from './rules/scenario-text.ts';
import { explain } from './words/faults.ts';

export type Board = Content;
export type Solution = { status: 'solved' | 'unknown'; plan: Placement[] | null; seconds: number | null };

/** The named scenarios, in the page's order. */
export const levels: readonly Board[] = SCENARIOS;

/** Reads a scenario's JSON. */
export const readBoard = (text: string): Board => explained(explain, () => readScenario(text));

/** A scenario's JSON, on one line. */
export const formatBoard: (board: Board) => string = formatScenario;

/** Searches for a quick build order. `unknown` means that none was found, not that there is none. */
export function solve(board: Board): Solution {
  const { status, plan, seconds } = explained(explain, () => game.help.solve(JSON.stringify(board)));
  return { status, plan, seconds };
}

/** An island that can be won. The same options give the same island. */
export const generate = (asked: Asked): Board =>
  explained(explain, () => game.make.generate(checkOptions(game.options, asked)));

/** The island of a date, written like 2026-12-25. */
export const daily = (day: Day): Board =>
  explained(explain, () => game.make.generate(dailyRequest(game.options, day)));

/** Whether a plan wins, when each building goes up as soon as there is gold for it. */
export const check = (board: Board, plan: unknown): Verdict =>
  verdictOf(explain, () => game.check.solution({ board: JSON.stringify(board) }, plan));
