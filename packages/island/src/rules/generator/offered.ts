/** The sides that the page offers. Any from the first to the last can be generated. */
export const SIZES = [8, 10, 12, 14, 16, 20, 24];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];
