import { InputError, listOf } from '@parlour/play';
import { MAX_SIDE } from './board.ts';
export const DIFFICULTIES = ['easy', 'medium', 'hard'];
/** The fewest gems that can be cleared: a swap moves two kinds, and each needs a line. */
export const MIN_GEMS = 6;
export const MAX_GEMS = MAX_SIDE * MAX_SIDE;
export function difficultyNamed(name) {
  const difficulty = DIFFICULTIES.find((known) => known === name.toLowerCase());
  if (difficulty) return difficulty;
  throw new InputError(`The difficulty is ${listOf(DIFFICULTIES, 'or')}, not ${JSON.stringify(name)}.`);
}
