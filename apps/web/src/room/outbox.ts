import { defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';

const finishSchema = v.object({
  player: v.string(),
  room: v.string(),
  code: v.string(),
  race: v.string(),
  solution: v.array(v.unknown()),
  assisted: v.boolean(),
});

export type Finish = v.InferOutput<typeof finishSchema>;

const outboxSchema = v.object({
  /** Races won that the server has yet to answer for. */
  finishes: v.array(finishSchema),
  /** The dailies that it has answered for, each as `<day> <game> <player>`. */
  posted: v.array(v.string()),
});

/** It is stored from the first visit to a room until the last is left. The shell knows its key. */
export const outbox = defineRecord<v.InferOutput<typeof outboxSchema>>({
  key: 'room:outbox',
  label: 'What you had waiting for your rooms',
  version: 1,
  schema: outboxSchema,
  empty: { finishes: [], posted: [] },
});
