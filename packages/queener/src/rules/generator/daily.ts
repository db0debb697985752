import { InputError, isDay, weekdayOf, type Day } from '@parlour/play';
import type { Difficulty } from '../difficulty.ts';
import { generate, type GeneratedBoard } from './generate.ts';

/** Monday first. */
const WEEK: readonly { size: number; difficulty: Difficulty }[] = [
  { size: 7, difficulty: 'easy' },
  { size: 7, difficulty: 'medium' },
  { size: 8, difficulty: 'medium' },
  { size: 8, difficulty: 'hard' },
  { size: 9, difficulty: 'hard' },
  { size: 9, difficulty: 'expert' },
  { size: 10, difficulty: 'expert' },
];

/** Earlier dailies are plain, as they were when people played them. */
const FIRST_SYMMETRIC_DAY = '2027-02-01';

/** The board that everyone gets on this date. */
export function daily(day: Day): GeneratedBoard {
  if (!isDay(day)) throw new InputError('A daily board needs a real date, written YYYY-MM-DD.');
  const style = day >= FIRST_SYMMETRIC_DAY ? 'symmetric' : undefined;
  return generate({ ...WEEK[weekdayOf(day)], style, seed: `daily ${day}` });
}
