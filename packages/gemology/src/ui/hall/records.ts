import { defineRecord, type RecordSource } from '@parlour/play/storage';
import * as v from 'valibot';
import { parseBoard } from '../../rules/board.ts';
import { liftsSpent } from './lifts.ts';
import { playerRecord, type Player } from './playerRecord.ts';

// Views draw these boards, so one that cannot be read makes the record a damaged one.
const board = v.pipe(
  v.string(),
  v.check((text) => parseBoard(text).length > 0),
);
const solution = v.pipe(
  v.array(v.pipe(v.tuple([v.number(), v.number(), v.number(), v.number()]), v.readonly())),
  v.readonly(),
);

const test = { title: v.string(), board, swaps: v.number(), solution };
const design = { designId: v.string(), title: v.optional(v.string()) };

const letterSchema = v.variant('type', [
  v.object({ type: v.literal('publish'), ...test }),
  v.object({ type: v.literal('judge'), ...design, rating: v.number(), board, solution }),
  v.object({ type: v.literal('close'), ...design }),
  /** Takes back a `publish` that may have arrived although its answer did not. */
  v.object({ type: v.literal('withdraw'), ...test }),
]);

const troubleSchema = v.variant('code', [
  v.object({ code: v.picklist(['away', 'no-name', 'bad-token']) }),
  /** Another designer has the same gems open. */
  v.object({ code: v.literal('taken'), title: v.string(), designer: v.string() }),
  /** Any other refusal, in the server's words. */
  v.object({ code: v.literal('said'), words: v.string() }),
]);

const parcelSchema = v.object({
  /** What it is about. A later parcel of the same player's on the same subject replaces it. */
  subject: v.string(),
  letter: letterSchema,
  /** Set when another player takes over this browser. One who never reached the hall has no id. */
  owner: v.optional(v.object({ name: v.optional(v.string()), id: v.optional(v.string()) })),
  /** Why the last try failed. */
  trouble: v.optional(troubleSchema),
  /** The hall said no, so trying again would not help. */
  isRefused: v.optional(v.boolean()),
});

export type Letter = v.InferOutput<typeof letterSchema>;
export type Trouble = v.InferOutput<typeof troubleSchema>;
export type Parcel = v.InferOutput<typeof parcelSchema>;

export const isOwnedBy = (player: Player | null, { owner }: Parcel): boolean =>
  !owner || (owner.id !== undefined && owner.id === player?.id);

/** Version 1 kept the cause of a failure as a sentence. */
const fromFirstVersion = (parcels: unknown): unknown =>
  (parcels as { problem?: string }[]).map(({ problem, ...parcel }) => ({
    ...parcel,
    ...(problem && { trouble: { code: 'said', words: problem } }),
  }));

/** What has yet to reach the hall, oldest first. */
export const outbox = defineRecord<Parcel[]>({
  key: 'gemology:outbox',
  label: 'What you had waiting for the hall',
  version: 2,
  migrations: { 1: fromFirstVersion },
  schema: v.array(parcelSchema),
  empty: [],
  // Imported elsewhere, it would be sent a second time in another player's name.
  secret: true,
});

export const hallRecords: RecordSource[] = [playerRecord, outbox, liftsSpent];
