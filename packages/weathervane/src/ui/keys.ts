import type { Keymap } from '@parlour/ui';

export const keymap: Keymap = {
  id: 'weathervane',
  title: 'Weathervane',
  bindings: [
    { id: 'turn', label: 'Turn the vane', keys: ['Enter', 'Space'], isBasic: true },
    { id: 'settle', label: 'Mark the vane as settled, or unmark it', keys: ['x'] },
    { id: 'explain', label: 'Show why, a step at a time', keys: ['e'] },
    { id: 'dismiss', label: 'Put the hint away', keys: ['Escape'] },
    { id: 'movers', label: 'Say what moves this vane', keys: ['g'] },
    { id: 'survey', label: 'Say which vanes are off the wind', keys: ['b'] },
  ],
};

export const keymaps = [keymap];
