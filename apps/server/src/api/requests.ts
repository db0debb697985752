import { MAX_SWAPS } from '@parlour/gemology/rules';
import { listOf } from '@parlour/play';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { RANKS, type Sort } from '../contest/browse.ts';
import { isVisible, withoutDirections } from '../contest/labels.ts';
import { Refusal } from '../refusal.ts';

const MAX_BODY_BYTES = 64_000;
const MAX_CHARACTERS = 60;
/** Room for the longest emoji, but not for a letter under hundreds of accents. */
const MAX_UNITS_A_CHARACTER = 16;

/** A title or a name: one line in any script, its characters counted as a reader would count them. */
export function label(what: string): v.GenericSchema<string> {
  const tooLong = `The ${what} is over ${MAX_CHARACTERS} characters.`;
  return v.pipe(
    v.string(`The ${what} must be text.`),
    v.transform(withoutDirections),
    v.check(isVisible, `The ${what} is empty.`),
    v.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, `The ${what} must be one line, without control characters.`),
    v.maxLength(MAX_CHARACTERS * MAX_UNITS_A_CHARACTER, tooLong),
    v.maxGraphemes(MAX_CHARACTERS, tooLong),
  );
}

export const wholeNumber = (least: number, most: number, message: string): v.GenericSchema<number> =>
  v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));

const SWAP_FORM = 'The solution must be a list of swaps, each [row, col, row, col] in whole numbers from 0.';
const coordinate = wholeNumber(0, Infinity, SWAP_FORM);

export const solution = v.pipe(
  v.array(v.strictTuple([coordinate, coordinate, coordinate, coordinate], SWAP_FORM), SWAP_FORM),
  v.maxLength(MAX_SWAPS, `The solution is over ${MAX_SWAPS} swaps.`),
);

export const whatIsMissing = ({ path }: v.ObjectIssue): string =>
  path ? `The body has no "${String(path[0].key)}".` : 'The body must be a JSON object.';

export const PlayerBody = v.object({ name: label('name') }, whatIsMissing);

export const DesignBody = v.object(
  {
    title: label('title'),
    board: v.string('The board must be text, such as "RE-ER-RE".'),
    swaps: v.number('The allowance, "swaps", must be a number.'),
    solution,
  },
  whatIsMissing,
);

export const JudgmentBody = v.object(
  { rating: wholeNumber(1, 5, 'The rating must be a whole number from 1 to 5.'), solution },
  whatIsMissing,
);

const SORTS = Object.keys(RANKS) as Sort[];

const ListQuery = v.object({
  sort: v.optional(v.picklist(SORTS, `The sort must be ${listOf(SORTS, 'or')}.`), 'new'),
  cursor: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^-?\d{1,16}$/, 'The cursor must be the "next" of an earlier page.'),
      v.transform(Number),
    ),
  ),
});

export function checked<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Value {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal(400, result.issues[0].message);
}

const measureBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: (context) => context.json({ error: 'The body is over 64 kB.' }, 413),
});

/** Measuring builds a stream, which is slow; Node itself holds a body to the length that it states. */
export const smallBody: MiddlewareHandler = (context, next) =>
  Number(context.req.header('Content-Length')) <= MAX_BODY_BYTES ? next() : measureBody(context, next);

export async function bodyOf<Body>(context: Context, schema: v.GenericSchema<unknown, Body>): Promise<Body> {
  const json: unknown = await context.req
    .json()
    .catch(() => Promise.reject(new Refusal(400, 'The body is not JSON.')));
  return checked(schema, json);
}

/** An empty `sort=` or `cursor=` counts as absent. */
export const listQueryOf = ({ req }: Context): v.InferOutput<typeof ListQuery> =>
  checked(ListQuery, { sort: req.query('sort') || undefined, cursor: req.query('cursor') || undefined });
