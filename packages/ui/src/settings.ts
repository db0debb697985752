import { defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';

const settingsSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  muted: v.boolean(),
  speakCursor: v.boolean(),
  /** Remapped keys, by `<keymap id>.<binding id>`. */
  keys: v.record(v.string(), v.array(v.string())),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settings = defineRecord<Settings>({
  key: 'settings',
  label: 'Your settings',
  version: 1,
  schema: settingsSchema,
  empty: { theme: 'system', muted: false, speakCursor: false, keys: {} },
  merge: (mine, theirs) => ({ ...mine, keys: { ...theirs.keys, ...mine.keys } }),
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
