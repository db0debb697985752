import { defineChoices, defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';
import { MAX_PLAYERS } from '../rules/index.ts';
import { hubSchema, loans } from './lights/loans.ts';
import { livesSchema, nameSchema, saves } from './saves.ts';

const optionsSchema = v.object({
  lives: livesSchema,
  slow: v.boolean(),
  speak: v.boolean(),
  names: v.pipe(v.array(nameSchema), v.minLength(2), v.maxLength(MAX_PLAYERS)),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const options = defineChoices<Options>({
  key: 'fred:options',
  label: 'Your record of Fabulous Fred’s options',
  schema: optionsSchema,
  defaults: { lives: 1, slow: false, speak: false, names: ['Player 1', 'Player 2'] },
  names: {
    lives: 'Fred’s three lives',
    slow: 'Fred’s speed',
    speak: 'Speak the sequence',
    names: 'Fred’s players’ names',
  },
});

const linkedLightsSchema = v.object({ ...hubSchema.entries, chosen: v.array(v.string()) });

export type LinkedLights = v.InferOutput<typeof linkedLightsSchema>;

export const linkedLights = defineRecord<LinkedLights | null>({
  key: 'fred:lights',
  label: 'Your connection to the lights',
  version: 1,
  schema: v.nullable(linkedLightsSchema),
  empty: null,
  secret: true,
});

export const records = [saves, options, linkedLights, loans];
