// Races, matches and packs in a room. A body that depends on the games is a function of what the server knows of them.
import * as v from 'valibot';
import { body, flag, label, oneOf, or, wholeNumber } from './fields.ts';

const count = wholeNumber(0, 10_000, { code: 'not-count' });
const assisted = flag('assisted', false);

/** It also has a number for each of its game's terms, and null for every other game's. */
const setting = { game: v.string(), board: v.string(), title: v.nullable(v.string()) };

export type RaceBody = v.InferOutput<v.LooseObjectSchema<typeof setting, undefined>>;

export const raceBody = (games: string[], terms: string[]): v.GenericSchema<unknown, RaceBody> =>
  body({
    game: oneOf('game', games),
    board: v.string(or({ code: 'board-form' })),
    ...Object.fromEntries(
      terms.map((field) => [field, v.nullish(v.number(or({ code: 'not-number', field })))]),
    ),
    title: v.nullish(label('title'), null),
  });

/** Whether members may take hints, and see each other's results. */
export const Choices = body({ hints: flag('hints', true), ranks: flag('ranks', true) });

export const PuzzleBody = body({ puzzle: v.number(or({ code: 'not-number', field: 'puzzle' })) });

/** `board` is the game as it stands, for a host to look at. Its form is the page's to check. */
export const ProgressBody = v.pipe(
  body({ done: count, total: count, assisted, board: v.optional(v.unknown()) }),
  v.check(({ done, total }) => done <= total, or({ code: 'over-total' })),
);

const NOT_SECONDS = or({ code: 'not-seconds' });

/** `wonAfter` is how many seconds the win took, by the player's own word. It is used only if the win came late. */
export const ResultBody = body({
  /** Its form is the game's to check. */
  solution: v.unknown(),
  assisted,
  wonAfter: v.optional(v.pipe(v.number(NOT_SECONDS), v.minValue(0, NOT_SECONDS))),
});

const named = { id: v.string(), name: v.string() };
const choices = { hints: v.boolean(), ranks: v.boolean() };

const Round = v.looseObject({ ...setting, id: v.string(), startsAt: v.nullable(v.number()) });

export const Race = v.looseObject({
  ...Round.entries,
  ...choices,
  startsAt: v.number(),
  activity: v.string(),
  /** `round` counts from 0. */
  match: v.nullable(v.object({ title: v.string(), round: v.number(), rounds: v.number() })),
  /** Done and total, by member id. */
  progress: v.record(v.string(), v.tuple([v.number(), v.number()])),
  results: v.array(
    v.object({
      ...named,
      seconds: v.number(),
      assisted: v.boolean(),
      uncertain: v.optional(v.literal(true)),
    }),
  ),
  /** Of those who have finished, by member id. */
  places: v.record(v.string(), v.number()),
});

export const Activity = v.object({
  id: v.string(),
  kind: v.picklist(['race', 'match', 'pack']),
  title: v.nullable(v.string()),
  /** Of its first puzzle. */
  game: v.string(),
  count: v.number(),
  ...choices,
  setAt: v.number(),
  isOpen: v.boolean(),
});

export const History = v.object({ activities: v.array(Activity), next: v.nullable(v.string()) });

const Attempt = v.object({
  player: v.string(),
  puzzle: v.number(),
  done: v.number(),
  total: v.number(),
  assisted: v.boolean(),
  isWon: v.boolean(),
  seconds: v.optional(v.number()),
  /** When they last got further than before, and when they were last heard from. */
  movedAt: v.number(),
  seenAt: v.number(),
});

export const Sheet = v.object({
  ...Activity.entries,
  now: v.number(),
  puzzles: v.optional(v.array(Round)),
  rows: v.array(
    v.object({
      ...named,
      isGone: v.boolean(),
      solved: v.number(),
      unaided: v.number(),
      points: v.optional(v.number()),
      place: v.optional(v.number()),
    }),
  ),
  attempts: v.array(Attempt),
});

const Call = v.object({ ...named, room: v.string(), code: v.string(), to: v.picklist(['race', 'fred']) });

export const Calls = v.object({ calls: v.nullable(v.array(Call)) });

export type Choices = v.InferOutput<typeof Choices>;
export type ProgressBody = v.InferOutput<typeof ProgressBody>;
export type ResultBody = v.InferOutput<typeof ResultBody>;
export type Round = v.InferOutput<typeof Round>;
export type Race = v.InferOutput<typeof Race>;
export type Activity = v.InferOutput<typeof Activity>;
export type History = v.InferOutput<typeof History>;
export type Attempt = v.InferOutput<typeof Attempt>;
export type Sheet = v.InferOutput<typeof Sheet>;
export type Call = v.InferOutput<typeof Call>;
