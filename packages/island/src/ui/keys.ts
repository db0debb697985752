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
    { id: 'place', label: 'Build here', keys: ['Enter'], isBasic: true },
    { id: 'demolish', label: 'Demolish, or drop a plan', keys: ['x', 'Delete'] },
    { id: 'clear', label: 'Choose nothing', keys: ['Escape'] },
    { id: 'plan', label: 'Plan now, pay later', keys: ['q'] },
    { id: 'pause', label: 'Pause or run', keys: ['Space'], isBasic: true },
    { id: 'speed', label: 'Change speed', keys: ['f'] },
    { id: 'step', label: 'Run a single step', keys: ['t'] },
    { id: 'back', label: 'Go back ten seconds', keys: ['['] },
    { id: 'rewind', label: 'Rewind', keys: ['{'] },
    { id: 'toEvent', label: 'Run to the next event', keys: [']'] },
    { id: 'toEnd', label: 'Run to the end', keys: ['}'] },
    { id: 'retry', label: 'Try again, with this layout as a plan', keys: ['k'] },
    { id: 'review', label: 'Why was I slow?', keys: ['v'] },
    { id: 'shareTown', label: 'Copy a link to this town', keys: ['c'] },
    { id: 'watch', label: 'Watch the link’s town', keys: ['='] },
    ...QUESTION_KEYS.map(({ id, label, key }) => ({ id, label, keys: [key] })),
  ],
};

export const keymaps = [keymap];
