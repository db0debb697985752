import { defineChoices } from '@parlour/play/storage';
import * as v from 'valibot';

const settingsSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  muted: v.boolean(),
  speakCursor: v.boolean(),
  /** Remapped keys, by `<keymap id>.<binding id>`. */
  keys: v.record(v.string(), v.array(v.string())),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settings = defineChoices<Settings>({
  key: 'settings',
  label: 'Your settings',
  schema: settingsSchema,
  defaults: { theme: 'system', muted: false, speakCursor: false, keys: {} },
  names: { theme: 'Theme', muted: 'Sound', speakCursor: 'Speak cursor moves', keys: 'Changed keys' },
});

export const changeSettings = settings.change;
