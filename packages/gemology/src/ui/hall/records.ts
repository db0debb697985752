import { defineRecord, type RecordSource } from '@parlour/play/storage';
import * as v from 'valibot';
import { parseBoard } from '../../rules/index.ts';
import { liftsSpent } from './lifts.ts';
import { playerRecord } from './playerRecord.ts';

// Views draw these boards, so one that cannot be read makes the record a damaged one.
const board = v.pipe(
  v.string(),
  v.check((text) => parseBoard(text).length > 0),
);
const solution = v.pipe(
  v.array(v.pipe(v.tuple([v.number(), v.number(), v.number(), v.number()]), v.readonly())),
  v.readonly(),
);

const letterSchema = v.variant('type', [
  v.object({ type: v.literal('publish'), title: v.string(), board, swaps: v.number(), solution }),
  v.object({
    type: v.literal('judge'),
    designId: v.string(),
    rating: v.number(),
    board,
    solution,
  }),
  v.object({ type: v.literal('close'), designId: v.string() }),
]);

const parcelSchema = v.object({
  /** What it is about. A later parcel on the same subject replaces it. */
  subject: v.string(),
  letter: letterSchema,
  /** Why the last try failed. */
  problem: v.optional(v.string()),
  /** The hall said no, so trying again would not help. */
  isRefused: v.optional(v.boolean()),
});

export type Letter = v.InferOutput<typeof letterSchema>;
export type Parcel = v.InferOutput<typeof parcelSchema>;

/** What has yet to reach the hall, oldest first. */
export const outbox = defineRecord<Parcel[]>({
  key: 'gemology:outbox',
  label: 'What you had waiting for the hall',
  version: 1,
  schema: v.array(parcelSchema),
  empty: [],
  // Imported elsewhere, it would be sent a second time in another player's name.
  secret: true,
});

export const hallRecords: RecordSource[] = [playerRecord, outbox, liftsSpent];
