import { DIFFICULTIES, type Difficulty } from '../difficulty.ts';

export const MIN_GENERATED_SIZE = 5;
export const MAX_GENERATED_SIZE = 16;

/** The difficulties that the generator makes at this size: none outside its range of sizes. */
export function offeredDifficulties(size: number): readonly Difficulty[] {
  return Number.isInteger(size) && size >= MIN_GENERATED_SIZE && size <= MAX_GENERATED_SIZE
    ? DIFFICULTIES
    : [];
}

export const STYLES = ['symmetric'] as const;

export type Style = (typeof STYLES)[number];

export const MIN_STYLED_SIZE = 7;
export const MAX_STYLED_SIZE = 12;

/** Besides the plain one. */
export const stylesFor = (size: number): readonly Style[] =>
  size >= MIN_STYLED_SIZE && size <= MAX_STYLED_SIZE ? STYLES : [];
