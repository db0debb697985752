import type { Keymap } from '@parlour/ui';

const PALETTE_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

/** The commands that only look about. */
const QUESTION_KEYS = [
  { id: 'spot', label: 'Jump to the next free spot', key: 'j' },
  { id: 'problem', label: 'Jump to the next problem', key: 'p' },
  { id: 'building', label: 'Jump to the next building', key: 'b' },
  { id: 'inspect', label: 'Inspect this cell', key: 'i' },
  { id: 'around', label: 'Say what is around', key: 'a' },
  { id: 'row', label: 'Say what is in this row', key: 'o' },
  { id: 'report', label: 'Say gold, people, time and stock', key: 'g' },
  { id: 'events', label: 'Say the latest messages', key: 'e' },
] as const;

export const QUESTIONS = QUESTION_KEYS.map(({ id }) => id);
export type Question = (typeof QUESTIONS)[number];

export const keymap: Keymap = {
  id: 'island',
  title: 'Island',
  bindings: [
    ...PALETTE_KEYS.map((key, at) => ({ id: `kind${at}`, label: `Choose building ${key}`, keys: [key] })),
    { id: 'place', label: 'Build here', keys: ['Enter'] },
    { id: 'demolish', label: 'Demolish', keys: ['x', 'Delete'] },
    { id: 'clear', label: 'Choose nothing', keys: ['Escape'] },
    { id: 'pause', label: 'Pause or run', keys: ['Space'] },
    { id: 'speed', label: 'Change speed', keys: ['f'] },
    { id: 'step', label: 'Run a single step', keys: ['t'] },
    ...QUESTION_KEYS.map(({ id, label, key }) => ({ id, label, keys: [key] })),
  ],
};

export const keymaps = [keymap];
