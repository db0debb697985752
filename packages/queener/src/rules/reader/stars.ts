import { InputError } from '@parlour/play';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Queener is Star Battle with one star a row; the same formats also carry puzzles with more. */
export function checkStars(stars: number): void {
  if (stars === 1) return;
  throw new InputError(`This is a ${NUMBER_WORDS[stars] ?? stars}-star puzzle; Queener has one queen a row.`);
}

/** From `"stars": 2` or "a two-star puzzle". */
export function starsInWords(text: string): number {
  const [, field, adjective] = /\bstars"? ?[:=] ?"?(\d)\b|\b(\d|two|three)-star\b/i.exec(text) ?? [];
  const word = (field ?? adjective ?? '1').toLowerCase();
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : Number(word);
}

/** From a header of numbers: the size, perhaps twice, and then the stars. */
export function starsInHeader(lines: readonly string[], size: number): number {
  const header = lines.slice(0, 5).filter((line) => /^\d\d?(?:[\s,;x×]+\d\d?){0,2}[\s,;]*$/.test(line));
  const numbers = header.flatMap((line) => line.match(/\d+/g) ?? []).map(Number);
  const stars = numbers[numbers[1] === size ? 2 : 1];
  return numbers[0] === size && stars > 0 && stars < size / 2 ? stars : 1;
}
