// Each check's message is a `FieldCode`.
import * as v from 'valibot';
import type { Content, Kind } from './content.ts';

type Schema<Value> = v.GenericSchema<unknown, Value>;

const wholeFrom = (least: number, most = Infinity): Schema<number> =>
  v.pipe(
    v.number('not-number'),
    v.integer('not-whole'),
    v.minValue(least, 'too-low'),
    v.maxValue(most, 'too-high'),
  );

const text = v.string('not-text');
const positive = wholeFrom(1, 1e6);

const listOf = <Item>(item: Schema<Item>, least = 0, most = Infinity): Schema<Item[]> =>
  v.pipe(v.array(item, 'not-list'), v.minLength(least, 'empty-list'), v.maxLength(most, 'too-many'));

/** A stranger's words must not reorder the text around them. */
const plainText = v.pipe(
  text,
  v.transform((words) => words.replace(/\p{Bidi_Control}/gu, '')),
);

/** Goods and kinds are counted in plain objects, by their names. */
const usableName = v.pipe(
  plainText,
  v.check((name) => /[^\s\u2800\p{Default_Ignorable_Code_Point}]/u.test(name), 'blank-name'),
  v.check((name) => !(name in Object.prototype) && name !== 'prototype', 'reserved-name'),
);

/** A typed scenario is held to limits that keep its game fit to save. A stored one is taken as it was kept. */
function shapesOf(isTyped: boolean): { kind: Schema<Kind>; content: Schema<Content> } {
  const object = (isTyped ? v.strictObject : v.object) as typeof v.object;
  const name = isTyped ? usableName : text;
  const words = isTyped ? plainText : text;
  const count = wholeFrom(0, isTyped ? Number.MAX_SAFE_INTEGER : Infinity);
  const rate = wholeFrom(0, isTyped ? 1e9 : Infinity);
  // `record` passes over some names in silence, and would take a list.
  const goods = v.pipe(
    v.custom<object>((held) => v.is(v.looseObject({}), held) && !Array.isArray(held), 'not-object'),
    v.check((held) => Object.keys(held).every((good) => v.is(name, good)), 'good-name'),
    v.transform((held) => held as Record<string, number>),
    v.record(text, rate),
  );
  const tier = object({ name, people: positive, tax: rate, eats: listOf(name) });
  const kind = object({
    name,
    cost: count,
    upkeep: rate,
    capacity: positive,
    beside: v.optional(v.picklist(['ground', 'water', 'rock', 'forest'], 'not-terrain')),
    recipe: v.optional(object({ takes: goods, makes: goods, ticks: positive })),
    dwelling: v.optional(
      object({ growsOn: name, growTicks: positive, mealTicks: positive, tiers: listOf(tier, 1) }),
    ),
    carriers: v.optional(object({ count: wholeFrom(1, 50), load: positive })),
  });
  const content = object({
    id: text,
    name: words,
    brief: words,
    goods: listOf(name, 0, 20),
    kinds: listOf(kind, 0, 9),
    island: object({ width: count, height: count, terrain: v.optional(listOf(text)) }),
    clock: object({
      ticksPerSecond: wholeFrom(1, 60),
      graceTicks: positive,
      badgeTicks: count,
      patienceTicks: positive,
      quietTicks: positive,
      sampleTicks: positive,
      samples: wholeFrom(1, 100),
    }),
    start: object({
      gold: count,
      goal: positive,
      buildings: listOf(object({ kind: words, x: count, y: count })),
      stock: v.optional(goods),
    }),
    medals: object({ gold: count, silver: count }),
  });
  return { kind, content };
}

export const shapeOf = (isTyped: boolean): Schema<Content> => shapesOf(isTyped).content;

export const kindShape = shapesOf(false).kind;

export const storedScenario = shapeOf(false);

/** A scenario's JSON with its fields in one order, so that equal scenarios have equal text. */
export const formatScenario = (content: Content): string => JSON.stringify(v.parse(storedScenario, content));

/** The one of `known` that this is in every detail: a link may borrow an id for an island of its own. */
export const among = (known: Content[], content: Content): Content | undefined =>
  known.find((named) => named.id === content.id && formatScenario(named) === formatScenario(content));
