import type { KeyBinding, Keymap } from '@parlour/ui';

/** The questions that can be asked of any table, in play or in the designer. */
export const questions: KeyBinding[] = [
  { id: 'readRow', label: 'Read across this row', keys: ['a'] },
  { id: 'readColumn', label: 'Read up this column', keys: ['c'] },
  { id: 'readBeside', label: 'Say what is beside this slot', keys: ['b'] },
  { id: 'readKinds', label: 'Count each kind', keys: ['k'] },
  { id: 'readTable', label: 'Read the whole table', keys: ['t'] },
];

export const keymap: Keymap = {
  id: 'gemology',
  title: 'Gemology',
  bindings: [
    { id: 'select', label: 'Select, or swap with the selected gem', keys: ['Enter', 'Space'], isBasic: true },
    { id: 'unselect', label: 'Unselect', keys: ['Escape'] },
    { id: 'swapUp', label: 'Swap upwards', keys: ['Shift+ArrowUp'] },
    { id: 'swapDown', label: 'Swap downwards', keys: ['Shift+ArrowDown'] },
    { id: 'swapLeft', label: 'Swap to the left', keys: ['Shift+ArrowLeft'] },
    { id: 'swapRight', label: 'Swap to the right', keys: ['Shift+ArrowRight'] },
    { id: 'explain', label: 'Show why, a step at a time', keys: ['e'] },
    { id: 'lift', label: 'Lift a gem, once you have passed the Test', keys: ['x'] },
    ...questions,
  ],
};
