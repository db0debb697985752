import { DIFFICULTIES, type Difficulty } from '../difficulty.ts';

export const MIN_GENERATED_SIZE = 5;
export const MAX_GENERATED_SIZE = 16;

/** The difficulties that the generator makes at this size: none outside its range of sizes. */
export function offeredDifficulties(size: number): readonly Difficulty[] {
  return Number.isInteger(size) && size >= MIN_GENERATED_SIZE && size <= MAX_GENERATED_SIZE
    ? DIFFICULTIES
    : [];
}
