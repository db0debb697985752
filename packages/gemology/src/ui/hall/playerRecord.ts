import { defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';

const termsSchema = v.object({
  title: v.string(),
  board: v.string(),
  swaps: v.number(),
  judgments: v.number(),
});

/** What the hall holds of an open design. */
export type Terms = v.InferOutput<typeof termsSchema>;

const playerSchema = v.object({
  name: v.string(),
  /** Both are absent while the name has yet to reach the hall. */
  id: v.optional(v.string()),
  token: v.optional(v.string()),
  /** The hall did not know the token. It is kept all the same, in case the hall is restored. */
  isUnknown: v.optional(v.boolean()),
  /** The badge: the Monday of the week in which the player passed the Test. */
  passed: v.nullable(v.string()),
  /** The id of each of their open designs, by its canonical board. */
  opened: v.record(v.string(), v.string()),
  /** By design id. */
  terms: v.optional(v.record(v.string(), termsSchema)),
  /** The canonical boards of the last few that were closed, here or on another device. */
  closed: v.optional(v.array(v.string())),
  /** The rating that they gave, by design id. */
  ratings: v.record(v.string(), v.number()),
});

export type Player = v.InferOutput<typeof playerSchema>;

/** Who plays here, as the hall last described them. */
export const playerRecord = defineRecord<Player | null>({
  key: 'gemology:player',
  label: 'Your name in the hall',
  version: 1,
  schema: v.nullable(playerSchema),
  empty: null,
  secret: true,
});
