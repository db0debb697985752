import { defineChoices } from '@parlour/play/storage';
import * as v from 'valibot';
import { MODES, type Setup, type SolvedBoard } from '../../rules/play/game.ts';
import { OPTION_NAMES } from './words.ts';

const schema = v.object({
  /** The mode in which new boards open. */
  mode: v.picklist(MODES),
  letters: v.boolean(),
  autoCross: v.boolean(),
  timer: v.boolean(),
  /** In Relaxed, each tap goes on from X to queen to empty. */
  cycle: v.optional(v.boolean(), false),
});

export const preferences = defineChoices<v.InferOutput<typeof schema>>({
  key: 'queener:preferences',
  label: 'Your Queener preferences',
  schema,
  defaults: { mode: 'classic', letters: false, autoCross: false, timer: true, cycle: false },
  names: { mode: 'Queener’s mode', ...OPTION_NAMES },
});

export const inPreferredMode = (solved: SolvedBoard): Setup => ({ ...solved, mode: preferences.read().mode });
