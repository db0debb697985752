import { InputError } from '@parlour/play';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Queener is Star Battle with one star a row; the same formats also carry puzzles with more. */
export function checkStars(stars: number): void {
  if (stars === 1) return;
  throw new InputError(`This is a ${NUMBER_WORDS[stars] ?? stars}-star puzzle; Queener has one queen a row.`);
}
