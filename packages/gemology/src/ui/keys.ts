import { t } from '@lingui/core/macro';
import type { KeyBinding, Keymap } from '@parlour/ui';

/** The questions that can be asked of any table, in play or in the designer. */
export const questions: KeyBinding[] = [
  { id: 'readRow', label: t`Read across this row`, keys: ['a'] },
  { id: 'readColumn', label: t`Read up this column`, keys: ['c'] },
  { id: 'readBeside', label: t`Say what is beside this slot`, keys: ['b'] },
  { id: 'readKinds', label: t`Count each kind`, keys: ['k'] },
  { id: 'readTable', label: t`Read the whole table`, keys: ['t'] },
];

export const keymap: Keymap = {
  id: 'gemology',
  title: t`Gemology`,
  bindings: [
    {
      id: 'select',
      label: t`Select, or swap with the selected gem`,
      keys: ['Enter', 'Space'],
      isBasic: true,
    },
    { id: 'unselect', label: t`Unselect`, keys: ['Escape'] },
    { id: 'swapUp', label: t`Swap upwards`, keys: ['Shift+ArrowUp'] },
    { id: 'swapDown', label: t`Swap downwards`, keys: ['Shift+ArrowDown'] },
    { id: 'swapLeft', label: t`Swap to the left`, keys: ['Shift+ArrowLeft'] },
    { id: 'swapRight', label: t`Swap to the right`, keys: ['Shift+ArrowRight'] },
    { id: 'explain', label: t`Show why, a step at a time`, keys: ['e'] },
    { id: 'lift', label: t`Lift a gem, once you have passed the Test`, keys: ['x'] },
    ...questions,
  ],
};
