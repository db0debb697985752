import { defineRecord, type RecordSource, type StoredRecord } from '@parlour/play/storage';
import type { Save } from '../ecs/history.ts';
import { saveSchema } from '../ecs/save-schema.ts';

const MAIN_KEY = 'island:save';

const recordAt = (key: string): StoredRecord<Save | null> =>
  defineRecord<Save | null>({
    key,
    label: 'Your saved Island game',
    version: 1,
    schema: saveSchema,
    empty: null,
  });

/** The game in progress, or the slot that a shared link has apart from it. */
export const saveSlot = (name?: string): StoredRecord<Save | null> =>
  recordAt(name ? `${MAIN_KEY}:${name}` : MAIN_KEY);

export const records: RecordSource[] = [
  { recordFor: (key) => (`${key}:`.startsWith(`${MAIN_KEY}:`) ? recordAt(key) : undefined) },
];
