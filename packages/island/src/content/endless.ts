import { dailyName, InputError, isDay, weekdayOf, type Day, type GenerateRequest } from '@parlour/play';
import type { Content } from '../rules/content.ts';
import { generateIsland, type ProvedIsland, type Terms } from '../rules/generator/generate.ts';
import type { Difficulty } from '../rules/generator/offered.ts';
import { TOWN, VILLAGE } from './later-kinds.ts';

const TERMS: Record<Difficulty, Terms> = {
  easy: { economy: VILLAGE, gold: 420, tightGold: 300, people: 4.1, leeway: 1.5 },
  medium: { economy: TOWN, gold: 450, tightGold: 240, people: 5.4, leeway: 1.35 },
  hard: { economy: TOWN, gold: 420, tightGold: 200, people: 7.5, leeway: 1.2 },
};

// oxfmt-ignore
const WEEK: [size: number, difficulty: Difficulty][] = [[10, 'easy'], [12, 'easy'], [10, 'medium'], [12, 'medium'], [14, 'medium'], [12, 'hard'], [16, 'hard']];

export const generateProved = (request: GenerateRequest): ProvedIsland => generateIsland(TERMS, request);

export const generate = (request: GenerateRequest): Content => generateProved(request).content;

/** Gentle on Monday, and hardest on Sunday. */
export function daily(day: Day): Content {
  if (!isDay(day)) throw new InputError('A daily island needs a real date, written YYYY-MM-DD.');
  const [size, difficulty] = WEEK[weekdayOf(day)];
  return { ...generate({ size, difficulty, seed: `daily ${day}` }), name: dailyName(day) };
}
