// What the routes' schemas are made of. A request's schema carries, in place of each message, the fact to refuse with.
import { legible } from '@parlour/play';
import * as v from 'valibot';
import { refusal, type Fault } from '../refusals.ts';

export const or = (fault: Fault): string => JSON.stringify(fault);

export function checked<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Value {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw refusal(JSON.parse(result.issues[0].message));
}

export const body = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> =>
  v.object(entries, ({ path }) =>
    or(path ? { code: 'missing', field: String(path[0].key) } : { code: 'not-object' }),
  );

export const oneOf = <Option extends string | number>(
  field: string,
  known: readonly Option[],
): v.GenericSchema<Option> => v.picklist(known, or({ code: 'not-one-of', field, known }));

export const flag = (field: string, usual: boolean): v.OptionalSchema<v.GenericSchema<boolean>, boolean> =>
  v.optional(v.boolean(or({ code: 'not-flag', field })), usual);

export function wholeNumber(least: number, most: number, fault: Fault): v.GenericSchema<number> {
  const form = or(fault);
  return v.pipe(v.number(form), v.integer(form), v.minValue(least, form), v.maxValue(most, form));
}

/** Anything but spaces, format characters, accents without a letter, and the symbols that are drawn blank. */
const INK = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/u;

export const isVisible = (text: string): boolean => INK.test(text);

/** Direction controls are dropped and not refused, as they come unseen with a name copied from a chat. */
export const withoutDirections = (text: string): string => text.replace(/\p{Bidi_Control}/gu, '').trim();

const MAX_CHARACTERS = 60;
/** Room for the longest emoji, but not for a letter under hundreds of accents. */
const MAX_UNITS_A_CHARACTER = 16;

/** A title or a name: one line in any script, its characters counted as a reader would count them. */
export function label(field: string): v.GenericSchema<string> {
  const tooLong = or({ code: 'long-text', field, most: MAX_CHARACTERS });
  return v.pipe(
    v.string(or({ code: 'not-text', field })),
    v.transform(withoutDirections),
    v.check(isVisible, or({ code: 'blank-text', field })),
    v.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, or({ code: 'not-one-line', field })),
    v.maxLength(MAX_CHARACTERS * MAX_UNITS_A_CHARACTER, tooLong),
    v.maxGraphemes(MAX_CHARACTERS, tooLong),
  );
}

/** For a new player or a new room. */
export const NameBody = body({ name: label('name') });

/** Another player's words in a reply, made safe to stand in a page whatever the server let through. */
export const shown = v.pipe(
  v.string(),
  v.transform((text) => legible(text) || '?'),
);
