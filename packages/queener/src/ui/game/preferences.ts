import { defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';
import { MODES } from '../../rules/play/game.ts';

const schema = v.object({
  /** The mode in which new boards open. */
  mode: v.picklist(MODES),
  letters: v.boolean(),
  autoCross: v.boolean(),
  timer: v.boolean(),
});

export type Preferences = v.InferOutput<typeof schema>;

const DEFAULTS: Preferences = { mode: 'classic', letters: false, autoCross: false, timer: true };

export const preferences = defineRecord<Preferences>({
  key: 'queener:preferences',
  label: 'Your Queener preferences',
  version: 1,
  schema,
  empty: DEFAULTS,
  merge: (mine, theirs) => (mine === DEFAULTS ? theirs : mine),
});

export function prefer(change: Partial<Preferences>): void {
  preferences.update((current) => ({ ...current, ...change }));
}
