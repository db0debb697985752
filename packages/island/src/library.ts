// `parlour/island`: the rules, with English put to their faults.
import type { Asked, Day } from '@parlour/play';
import { libraryOf, type Verdict } from '@parlour/play/library';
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

const library = libraryOf(game, {
  explain,
  read: readScenario,
  checked: (board) => readScenario(JSON.stringify(board)),
  terms: (board) => ({ board: formatScenario(board) }),
  generate: game.make.generate,
});

export const readBoard: (text: string) => Board = library.read;
export const formatBoard = (board: Board): string => library.on(board, formatScenario);
export const generate: (asked: Asked) => Board = library.generate;
export const daily: (day: Day) => Board = library.daily;

/** Whether a plan wins, when each building goes up as soon as there is gold for it. */
export const check: (board: Board, plan: unknown) => Verdict = library.check;

/** Searches for a quick build order. `unknown` means that none was found, not that there is none. */
export function solve(board: Board): Solution {
  const { status, plan, seconds } = library.on(board, (whole) => game.help.solve(formatScenario(whole)));
  return { status, plan, seconds };
}
