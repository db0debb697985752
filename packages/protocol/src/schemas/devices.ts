// A player's devices, the links that add one, and the records that pass between them.
import * as v from 'valibot';
import { body, or, shown } from './fields.ts';

export const Link = v.object({ code: v.string(), seconds: v.number() });

/** `isYou` if the request's token is already that player's. */
export const LinkOwner = v.object({ name: shown, isYou: v.boolean() });

const Device = v.object({
  id: v.string(),
  browser: v.nullable(shown),
  system: v.nullable(shown),
  addedAt: v.number(),
  isThis: v.boolean(),
});

export const Devices = v.object({ devices: v.array(Device) });

/** In one request or reply. */
export const MOST_RECORDS = 500;

const form = or({ code: 'records-form', most: MOST_RECORDS });
const count = v.pipe(v.number(form), v.safeInteger(form), v.minValue(1, form));
const Version = v.object(
  { seen: v.record(v.string(form), count, form), text: v.nullable(v.string(form)) },
  form,
);
const key = v.pipe(v.string(form), v.regex(/^[^\p{Cc}\p{Cs}]{1,300}$/u, form));
const versions = v.pipe(v.array(Version, form), v.minLength(1, form), v.readonly());
const records = v.pipe(v.array(v.object({ key, versions }, form), form), v.maxLength(MOST_RECORDS, form));

export const SyncBody = body({ cursor: v.string(or({ code: 'not-text', field: 'cursor' })), records });

export const Synced = v.object({ name: shown, cursor: v.string(), records, more: v.boolean() });

export type Link = v.InferOutput<typeof Link>;
export type LinkOwner = v.InferOutput<typeof LinkOwner>;
export type Device = v.InferOutput<typeof Device>;
export type SyncBody = v.InferOutput<typeof SyncBody>;
export type Synced = v.InferOutput<typeof Synced>;
