export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;

/** The hardest step that the coach needs to finish a board. */
export type Difficulty = (typeof DIFFICULTIES)[number];
