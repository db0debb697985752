import { fault } from '../faults.ts';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Some solvers write the stars before the cells: `2*1,1,2…`. */
export const STARS_PREFIX = /^(\d)\*(?=\d+,)/;

const STARS_FIELD =
  /\b(?:num_?)?(?:stars|star_?count|(?:stars|queens)_?per_?[a-z]{1,8})["']? ?[:=] ?"?(\d)\b/i;
const STARS_IN_WORDS = /\b(\d|two|three)(?:[- ]stars?\b| ?★(?=\s|$))/i;
const SIZE_FIELD = /["'{,\s](?:board_?|grid_?)?size["']? ?[:=] ?(\d\d?)\b(?![.x×])/i;
const SIZE_LINE = /^(\d\d?) ?[x×] ?\1$/m;

/** Queener is Star Battle with one star a row; the same formats also carry puzzles with more. */
export function checkStars(stars: number): void {
  if (stars !== 1) throw fault({ code: 'stars', count: stars });
}

/** From `"stars": 2` or `2*`, which can mean nothing else. */
export function checkStarsField(text: string): void {
  checkStars(Number((STARS_PREFIX.exec(text) ?? STARS_FIELD.exec(text))?.[1] ?? 1));
}

/** From "a two-star puzzle". More stars than the board has room for are praise. */
function starsInWords(text: string, size: number): number {
  const word = STARS_IN_WORDS.exec(text)?.[1].toLowerCase() ?? '1';
  const stars = NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : Number(word);
  return stars > 0 && stars <= Math.max(2, size / 4) ? stars : 1;
}

/** From a header of numbers: the size, perhaps twice, and then the stars. */
function starsInHeader(lines: readonly string[], size: number): number {
  const header = lines.slice(0, 5).filter((line) => /^\d\d?(?:[\s,;x×]+\d\d?){0,2}[\s,;]*$/.test(line));
  const numbers = header.flatMap((line) => line.match(/\d+/g) ?? []).map(Number);
  const stars = numbers[numbers[1] === size ? 2 : 1];
  return numbers[0] === size && stars > 0 && stars < size / 2 ? stars : 1;
}

/** Refuses a board that is not what the words around it say that it is. */
export function checkHeadings(lines: readonly string[], size: number): void {
  const text = `\n${lines.join('\n')}`;
  checkStars(starsInWords(text, size));
  checkStars(starsInHeader(lines, size));
  const stated = Number((SIZE_FIELD.exec(text) ?? SIZE_LINE.exec(text))?.[1] ?? size);
  if (stated !== size && stated !== size * size) throw fault({ code: 'stated-size', count: stated, size });
}
