import type { Keymap } from '@parlour/ui';

const PALETTE_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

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
    { id: 'spot', label: 'Jump to the next free spot', keys: ['j'] },
    { id: 'problem', label: 'Jump to the next problem', keys: ['p'] },
    { id: 'building', label: 'Jump to the next building', keys: ['b'] },
    { id: 'inspect', label: 'Inspect this cell', keys: ['i'] },
    { id: 'around', label: 'Say what is around', keys: ['a'] },
    { id: 'row', label: 'Say what is in this row', keys: ['o'] },
    { id: 'report', label: 'Say gold, people, time and stock', keys: ['g'] },
    { id: 'events', label: 'Say the latest messages', keys: ['e'] },
  ],
};

export const keymaps = [keymap];
