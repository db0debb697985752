// Where facts become words. Rules never import this.

import { t } from '@lingui/core/macro';
import type { Day } from './calendar.ts';
import type { Game } from './game.ts';
import { isInputError, legible, type Fact, type InputFault } from './input.ts';
import { i18n, LANGUAGES } from './language.ts';

// Made on first use and kept, as each takes milliseconds to make.
const lists: Record<string, Intl.ListFormat> = {};
const dates: Record<string, Intl.DateTimeFormat> = {};

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly (string | number)[], word: 'and' | 'or' = 'and'): string {
  lists[word] ??= new Intl.ListFormat(i18n.locale, { type: word === 'or' ? 'disjunction' : 'conjunction' });
  return lists[word].format(items.map(String));
}

const spoken = (): (typeof LANGUAGES)[string] => LANGUAGES[i18n.locale.slice(0, 2)];

/** For a phrase that is sometimes said by itself. */
export const FULL_STOP: string = spoken().stop ?? '.';
/** Between a label and what it labels. */
export const COLON: string = spoken().colon ?? ': ';
export const SEMICOLON: string = spoken().semicolon ?? '; ';

/** "a, b, c", without the parts that are empty. Intl has no such list: it adds an "and", or drops the commas. */
export const commaList = (parts: readonly unknown[]): string =>
  parts.filter(Boolean).join(spoken().comma ?? ', ');

/** "25 December 2026", or the parts that are asked for. */
export function formatDay(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  const style = JSON.stringify([i18n.locale, parts]);
  dates[style] ??= new Intl.DateTimeFormat(i18n.locale, { ...parts, timeZone: 'UTC' });
  return dates[style].format(new Date(day));
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "0:07", "12:30". */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A user's words for use within a sentence: what `<bdi>` does, where there can be no element. */
export function isolated(text: string): string {
  const line = legible(text);
  return RIGHT_TO_LEFT.test(line) || spoken().dir ? `\u2068${line}\u2069` : line;
}

/** Keeps signs and figures in their order, as a right-to-left sentence would turn 5×8 into 8×5. */
export const leftToRight = (signs: string): string => (spoken().dir ? `\u2066${signs}\u2069` : signs);

/** With Arabic, Persian and full-width digits as 0 to 9. */
export const westernDigits = (typed: string): string =>
  typed.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Something typed, as a refusal repeats it. */
export const quoted = (text: string): string => t`“${isolated(text.slice(0, 40))}”`;

/** A difficulty or a style, in lower case. */
export function nameOption(option: string): string {
  const names: Record<string, string | undefined> = {
    easy: t`easy`,
    medium: t`medium`,
    hard: t`hard`,
    expert: t`expert`,
    plain: t`plain`,
    graded: t`graded`,
    symmetric: t`symmetric`,
  };
  return names[option] ?? option;
}

/** Each by its name, and by what an address calls it where that differs. */
const listOptions = (options: readonly string[]): string =>
  listOf(
    options.map((id) => (nameOption(id) === id ? id : `${nameOption(id)} (${id})`)),
    'or',
  );

type Wording<Known extends Fact> = {
  [Code in Known['code']]: string | ((fact: Known & { code: Code }) => string);
};

const INPUT_FAULTS: Wording<InputFault> = {
  'too-large': () => t`The input is over 1 MB.`,
  'several-boards': () => t`The input holds more than one board: give one at a time.`,
  'not-text': () => t`A board is read from its text.`,
  'not-a-board': () => t`This is not a board: readBoard makes one from text.`,
  'bad-seed': () => t`A seed is needed: any text or number.`,
  'bad-day': () => t`A daily’s date is written like 2026-12-25.`,
  'damaged-link': () => t`The link is damaged or cut short. Copy the whole of it, and try again.`,
  'not-out-yet': ({ day }) => t`The daily for ${{ day: leftToRight(day) }} is not out yet.`,
  'no-level': ({ given }) => t`There is no level ${quoted(given)}.`,
  'bad-size': ({ given, sizes: [least, most] }) =>
    t`The size must be a whole number from ${least} to ${most}, not ${quoted(given)}.`,
  'bad-difficulty': ({ given, known }) =>
    t`The difficulty must be ${listOptions(known)}, not ${quoted(given)}.`,
  'bad-style': ({ given, known }) => t`The style must be ${listOptions(known)}, not ${quoted(given)}.`,
  'style-size': ({ style: id, size, sizes: [least, most] }) => {
    const style = nameOption(id);
    return t`The style ${style} has sizes from ${least} to ${most}, not ${size}.`;
  },
  'bad-stars': ({ given, known }) =>
    t`The number of stars must be ${listOf(known, 'or')}, not ${quoted(given)}.`,
  'stars-size': ({ stars, size, sizes: [least, most] }) =>
    t`Boards with ${stars} stars have sizes from ${least} to ${most}, not ${size}.`,
  'bad-game': ({ given, known }) => t`The game must be ${listOf(known, 'or')}, not ${quoted(given)}.`,
  unwinnable: () => t`This board has no solution, so nobody could finish.`,
};

/** Puts a sentence to a fact. It is a method, so that one for a game's own facts can stand in for it. */
export type Explain = { explain(fact: Fact): string }['explain'];

/** Makes the function that words these facts, and also the faults that any input can have. */
export function wording<Known extends Fact = never>(
  own: Wording<Known>,
): (fact: Known | InputFault) => string {
  const table: Record<string, string | ((fact: never) => string) | undefined> = { ...INPUT_FAULTS, ...own };
  return (fact) => {
    const words = table[fact.code] ?? fact.code;
    return typeof words === 'string' ? words : words(fact as never);
  };
}

/** Why input was refused. Nothing for any other error, which is no fault of the user's. */
export const causeOf = (error: unknown, explain: Explain = wording({})): string | undefined =>
  isInputError(error) ? explain(error.fact) : undefined;

/** For a library's edge: does `work`, giving any `InputError` its sentence as its message. */
export function explained<Value>(explain: Explain, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw isInputError(error) ? Object.assign(error, { message: explain(error.fact) }) : error;
  }
}

/** A game as the command and the server have it: its definition, and how it reads without a page. */
export interface TextGame<Setup = unknown, Answer extends { board: string } = { board: string }> extends Game<
  Setup,
  Answer
> {
  explain: Explain;
  /** Needed with `help`. */
  terminal?: {
    /** For `--help`: what `--size` counts. */
    size: string;
    /** The board and its answer, for a person. */
    draw(answer: Answer): string;
    /** The board's text in what `draw` drew. Any other text is left as it is. */
    undraw?(text: string): string;
    /** `is` may be given only the input's beginning. `read` gives the board's text. */
    picture?: { is(bytes: Uint8Array): boolean; read(bytes: Uint8Array): string };
  };
}
