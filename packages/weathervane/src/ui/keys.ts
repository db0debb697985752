import type { Keymap } from '@parlour/ui';

export const keymap: Keymap = {
  id: 'weathervane',
  title: 'Weathervane',
  bindings: [
    { id: 'turn', label: 'Turn the vane', keys: ['Enter', 'Space'] },
    { id: 'movers', label: 'Say what moves this vane', keys: ['g'] },
    { id: 'survey', label: 'Say which vanes are off the wind', keys: ['b'] },
  ],
};

export const keymaps = [keymap];
