// What the generator can be asked. It stands apart, so that a page can know without loading the generator.
import { weekdayOf, type Day, type Range, type Request } from '@parlour/play';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;

/** The hardest step that the coach needs to finish a board. */
export type Difficulty = (typeof DIFFICULTIES)[number];

export const SIZES: Range = [5, 16];
/** Those at which a board can be `symmetric`: the same after a half turn. */
export const STYLED_SIZES: Range = [7, 12];

/** Those at which a board can be made with two stars. */
export const TWO_STAR_SIZES: Range = [8, 14];

export const nearestSize = (size: number, [least, most]: Range = SIZES): number =>
  Math.min(Math.max(size, least), most);

/** Monday first. */
// oxfmt-ignore
const WEEK: [number, Difficulty][] = [[7, 'easy'], [7, 'medium'], [8, 'medium'], [8, 'hard'], [9, 'hard'], [9, 'expert'], [10, 'expert']];

/** Earlier dailies are plain, as they were when people played them. */
const FIRST_SYMMETRIC_DAY = '2027-02-01';

export function dailyRequest(day: Day): Request {
  const [size, difficulty] = WEEK[weekdayOf(day)];
  // A symmetric 7×7 has only 14 answers, which a player would soon know by heart.
  const style = day >= FIRST_SYMMETRIC_DAY && size > 7 ? 'symmetric' : undefined;
  return { size, difficulty, style, seed: `daily ${day}` };
}

// oxfmt-ignore
const STAR_WEEK: [number, Difficulty][] = [[9, 'easy'], [10, 'easy'], [9, 'medium'], [10, 'medium'], [9, 'hard'], [10, 'hard'], [10, 'expert']];

export function starDailyRequest(day: Day, stars: number): Request {
  const [size, difficulty] = STAR_WEEK[weekdayOf(day)];
  return { size, difficulty, stars, seed: `daily ${day}` };
}
