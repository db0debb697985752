import * as v from 'valibot';
import { body, label, oneOf, or, shown, wholeNumber } from './fields.ts';

/** Its form is the game's to check. */
const solution = v.unknown();

export const DesignBody = body({
  title: label('title'),
  board: v.string(or({ code: 'table-form' })),
  swaps: v.number(or({ code: 'allowance-form' })),
  solution,
});

export const JudgmentBody = body({ rating: wholeNumber(1, 5, { code: 'not-rating' }), solution });

export const ListQuery = v.object({
  sort: v.optional(oneOf('sort', ['new', 'best', 'needs-judges'] as const), 'new'),
  cursor: v.optional(
    v.pipe(v.string(), v.regex(/^-?\d{1,16}$/, or({ code: 'not-cursor' })), v.transform(Number)),
  ),
});

/** The date of the Monday of the week in which someone passed the Test. */
const passed = v.nullable(v.string());
/** 2 for the second player to take a name, and so on. */
const namesake = v.optional(v.number());
const tally = { designer: shown, namesake, designerId: v.string(), score: v.number(), judgments: v.number() };
const table = { ...tally, title: shown, board: v.string(), swaps: v.number() };

export const Design = v.object({ ...table, id: v.string(), designerPassed: passed, openedAt: v.string() });

export const Page = v.object({ designs: v.array(Design), next: v.nullable(v.string()) });

export const Profile = v.object({
  id: v.string(),
  name: shown,
  passed,
  designs: v.array(Design),
  ratings: v.record(v.string(), v.number()),
});

/** A designer who has yet to pass, with the design that counts for them. */
const Runner = v.object({ ...table, designId: v.string(), qualified: v.boolean(), passing: v.boolean() });

/** Its title is null once the host has removed the design. */
const Pass = v.object({
  ...tally,
  week: v.string(),
  place: v.number(),
  designId: v.string(),
  title: v.nullable(shown),
});

export const Standings = v.object({
  week: v.string(),
  endsAt: v.string(),
  /** The clock is before the end of the last settled week. */
  clockBehind: v.optional(v.boolean()),
  scores: v.array(Runner),
  passes: v.array(Pass),
});

export type DesignBody = v.InferOutput<typeof DesignBody>;
export type JudgmentBody = v.InferOutput<typeof JudgmentBody>;
export type Sort = v.InferOutput<typeof ListQuery>['sort'];
export type Design = v.InferOutput<typeof Design>;
export type Page = v.InferOutput<typeof Page>;
export type Profile = v.InferOutput<typeof Profile>;
export type Runner = v.InferOutput<typeof Runner>;
export type Standings = v.InferOutput<typeof Standings>;
