import { InputError } from '@parlour/play';
import * as v from 'valibot';
import { MAX_VANES, POSITIONS, type Board } from './level.ts';

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return value === undefined ? 'missing' : JSON.stringify(value).slice(0, 30);
}

// Each message is the rest of a sentence that begins with its field.
const mustBe =
  (what: string) =>
  ({ input }: { input: unknown }): string =>
    `must be ${what}, but is ${shown(input)}`;

const list = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.array(item, mustBe('a list'));

function wholeBelow(limit: number, meaning: string): v.GenericSchema<unknown, number> {
  const fault = mustBe(`${meaning} from 0 to ${limit - 1}`);
  return v.pipe(v.number(fault), v.integer(fault), v.minValue(0, fault), v.maxValue(limit - 1, fault));
}

const direction = wholeBelow(POSITIONS, 'a direction');

const startSchema = v.pipe(
  list(direction),
  v.nonEmpty('has no vanes'),
  v.maxLength(MAX_VANES, ({ received }) => `has ${received} vanes; the most is ${MAX_VANES}`),
);

const repeatIn = (vanes: number[]): number | undefined => vanes.find((vane, at) => vanes.indexOf(vane) < at);

/** What a link or a pin may be depends on how many vanes there are. */
function boardSchema(count: number): v.GenericSchema<unknown, Board> {
  const vanes = v.pipe(
    list(wholeBelow(count, 'a vane')),
    v.check(
      (listed) => repeatIn(listed) === undefined,
      ({ input }) => `repeats vane ${repeatIn(input)}`,
    ),
  );
  const links = v.pipe(
    list(vanes),
    v.length(count, ({ received }) => `must hold a list for each vane in start: ${count}, not ${received}`),
    v.checkItems(
      (linked, vane) => !linked.includes(vane),
      ({ path }) => `links vane ${String(path?.at(-1)?.key)} to itself`,
    ),
  );
  return v.object({ start: startSchema, links, pinned: v.nullish(vanes, () => []), target: direction });
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, fields: object): Value {
  const { success, output, issues } = v.safeParse(schema, fields, { abortEarly: true });
  if (success) return output;
  const [{ path = [], message }] = issues;
  const field = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : key)).join('');
  throw new InputError(`${field} ${message}.`);
}

/** The board among these fields. Throws an `InputError` that names the one at fault. */
export function checkBoard({ start, links, pinned, target }: Record<string, unknown>): Board {
  const count = checked(v.object({ start: startSchema }), { start }).start.length;
  return checked(boardSchema(count), { start, links, pinned, target });
}
