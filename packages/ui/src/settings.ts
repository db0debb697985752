import { t } from '@lingui/core/macro';
import { defineChoices } from '@parlour/play/storage';
import * as v from 'valibot';

/** In percent. */
export const TEXT_SIZES = [100, 125, 150, 175, 200] as const;

const settingsSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  textSize: v.optional(v.picklist(TEXT_SIZES), 100),
  muted: v.boolean(),
  speakCursor: v.boolean(),
  briefSpeech: v.optional(v.boolean(), false),
  soundsByPlace: v.optional(v.boolean(), false),
  switches: v.optional(v.picklist([0, 1, 2]), 0),
  scanSeconds: v.optional(v.pipe(v.number(), v.minValue(0.5)), 1.5),
  /** Remapped keys, by `<keymap id>.<binding id>`. */
  keys: v.record(v.string(), v.array(v.string())),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settings = defineChoices<Settings>({
  key: 'settings',
  stays: true,
  label: t`Your settings`,
  schema: settingsSchema,
  defaults: {
    theme: 'system',
    textSize: 100,
    muted: false,
    speakCursor: false,
    briefSpeech: false,
    soundsByPlace: false,
    switches: 0,
    scanSeconds: 1.5,
    keys: {},
  },
  names: {
    theme: t`Theme`,
    textSize: t`Text size`,
    muted: t`Sound`,
    speakCursor: t`Speak cursor moves`,
    briefSpeech: t`Brief speech`,
    soundsByPlace: t`Sounds by position`,
    switches: t`Switch scanning`,
    scanSeconds: t`Time on each row or cell`,
    keys: t`Changed keys`,
  },
});

export const changeSettings = settings.change;

/** The settings for playing by ear, each with what it is for. */
export const LISTENING = {
  briefSpeech: t`Brief speech: what is in a cell comes first, in a few words`,
  soundsByPlace: t`Sounds by position: left to right, and higher towards the top`,
  speakCursor: t`Speak cursor moves, if your screen reader is silent when you press the arrows`,
} as const;

export const listeningOptions = Object.keys(LISTENING) as (keyof typeof LISTENING)[];
