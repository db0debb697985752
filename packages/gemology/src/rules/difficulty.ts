import { MAX_SIDE } from './board.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The fewest gems that can be cleared: a swap moves two kinds, and each needs a line. */
export const MIN_GEMS = 6;
export const MAX_GEMS = MAX_SIDE * MAX_SIDE;
