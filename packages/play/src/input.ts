/** Something that happened or is wrong: a code, with whatever numbers tell of it. Words are put to it at the edge. */
export interface Fact {
  code: string;
}

/** Input that cannot be used, and why. */
export class InputError<Cause extends Fact = Fact> extends Error {
  override name = 'InputError';
  readonly code: Cause['code'];
  readonly fact: Cause;

  constructor(fact: Cause) {
    super(fact.code);
    this.code = fact.code;
    this.fact = fact;
  }
}

/** What can be wrong with input to any game. Each game adds its own. */
export type InputFault =
  | {
      code:
        | 'too-large'
        | 'several-boards'
        | 'not-text'
        | 'not-a-board'
        | 'bad-seed'
        | 'bad-day'
        | 'damaged-link'
        | 'unwinnable';
    }
  | { code: 'not-out-yet'; day: string }
  | { code: 'no-level'; given: string }
  | { code: 'bad-size'; given: string; sizes: readonly number[] }
  | { code: 'style-size'; style: string; size: number; sizes: readonly number[] }
  | { code: 'stars-size'; stars: number; size: number; sizes: readonly number[] }
  | {
      code: 'bad-game' | 'bad-difficulty' | 'bad-style' | 'bad-stars';
      given: string;
      known: readonly string[];
    };

export const inputError = (fault: InputFault): InputError => new InputError(fault);

export const isInputError = (error: unknown): error is InputError => error instanceof InputError;

export const MAX_INPUT_BYTES = 1_000_000;

export function checkInputSize(size: number): void {
  if (size > MAX_INPUT_BYTES) throw inputError({ code: 'too-large' });
}

/** Makes every line end `\n` and every odd space a plain one, and drops invisible marks but those that colour an emoji. */
export function cleanWords(text: string): string {
  return text
    .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/\ufeff|\u200b|\u200e|\u200f|\u2060|(?<!\p{Extended_Pictographic})\ufe0f(?!\u20e3)/gu, '');
}

/** The same for a board or a code, where a symbol is one thing whether or not it is coloured. */
export const cleanText = (text: string): string => cleanWords(text).replaceAll('\ufe0f', '');

/** Control codes, and the marks that would reorder the words round a title. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
const BLANKS = /[\s\u2800\u115f\u1160\u3164\uffa0]+/g;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\s]/u;

/** A title or a name on one line, or nothing if none of it can be seen. */
export function legible(text: string): string {
  const line = text.replace(BLANKS, ' ').replace(CONTROLS, '').trim();
  return VISIBLE.test(line) ? line : '';
}

/** Where the service worker leaves what was shared with the installed app. Whoever reads it deletes it. */
export const SHARE_CACHE = 'shared with parlour';

/** A list of whole numbers from 0, as a claimed solution is. */
export const isCounts = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((item) => Number.isInteger(item) && item >= 0);
