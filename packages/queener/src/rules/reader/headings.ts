import { MAX_STARS, withStars, type Board } from '../board.ts';
import { fault } from '../faults.ts';
import { isUnique } from '../solver/stars.ts';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** The stars before the cells: Parlour's `2*AAB…`, which Markdown may have escaped, or a solver's `2*1,1,2…`. */
export const STARS_PREFIX = /(?<![\w*])(\d)\\?\*(?=(?:\d+, ?){3}|[A-Z]{4}|\d{8})|^(\d)\* (?=[A-Z]{8,20}-)/i;

const STARS_FIELD =
  /\b(?:num_?)?(?:stars|star_?count|(?:stars|queens)_?per_?[a-z]{1,8})["']? ?[:=] ?"?(\d)\b/i;
const STARS_IN_WORDS = /\b(\d|two|three)(?:[- ]stars?\b| ?★(?=\s|$))/i;
const SIZE_FIELD = /["'{,\s](?:board_?|grid_?)?size["']? ?[:=] ?(\d\d?)\b(?![.x×])/i;
const SIZE_LINE = /^(\d\d?) ?[x×] ?\1$/m;

/** From "a two-star puzzle". They are a rating if the board has no room for them, or is a sound one for one queen alone. */
function starsInWords(text: string, board: Board): number | undefined {
  const word = STARS_IN_WORDS.exec(text)?.[1].toLowerCase() ?? '0';
  const stars = NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : Number(word);
  if (stars === 0 || stars > board.size / 4) return undefined;
  return isUnique(board) && !(stars <= MAX_STARS && isUnique(withStars(board, stars))) ? 1 : stars;
}

/** From a header of numbers: the size, perhaps twice, and then the stars. */
function starsInHeader(lines: readonly string[], size: number): number | undefined {
  const header = lines.slice(0, 5).filter((line) => /^\d\d?(?:[\s,;x×]+\d\d?){0,2}[\s,;]*$/.test(line));
  const numbers = header.flatMap((line) => line.match(/\d+/g) ?? []).map(Number);
  const stars = numbers[numbers[1] === size ? 2 : 1];
  return numbers[0] === size && stars > 0 && stars < size / 2 ? stars : undefined;
}

/** The stars that the text round a board gives, if it does. */
export function starsStated(text: string, lines: readonly string[], board: Board): number | undefined {
  const prefix = STARS_PREFIX.exec(text);
  const exact = prefix?.[1] ?? prefix?.[2] ?? STARS_FIELD.exec(text)?.[1];
  return exact ? Number(exact) : (starsInHeader(lines, board.size) ?? starsInWords(lines.join('\n'), board));
}

/** Refuses a board that is not the size that the words around it say. */
export function checkHeadings(lines: readonly string[], size: number): void {
  const text = `\n${lines.join('\n')}`;
  const stated = Number((SIZE_FIELD.exec(text) ?? SIZE_LINE.exec(text))?.[1] ?? size);
  if (stated !== size && stated !== size * size) throw fault({ code: 'stated-size', count: stated, size });
}
