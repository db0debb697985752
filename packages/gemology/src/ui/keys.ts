import { t } from '@lingui/core/macro';
import type { KeyBinding, Keymap } from '@parlour/ui';
import { KINDS } from '../rules/board.ts';
import { nameOf } from '../words/gems.ts';

/** The questions that can be asked of any table, in play or in the designer. */
const questions: KeyBinding[] = [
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

export const editKeymap: Keymap = {
  id: 'gemology-designer',
  title: t`Gemology’s designer`,
  bindings: [
    {
      id: 'brush',
      label: t`Cycle the slot, or paint it with the brush`,
      keys: ['Enter', 'Space'],
      isBasic: true,
    },
    { id: 'cycleBack', label: t`Cycle backwards`, keys: ['Shift+Enter', 'Shift+Space'] },
    ...KINDS.map((kind, at) => ({
      id: `paint${kind}`,
      label: t`Paint ${nameOf(kind)}`,
      keys: [`${at + 1}`],
    })),
    { id: 'erase', label: t`Empty the slot`, keys: ['0', 'Delete', 'Backspace'] },
    { id: 'fault', label: t`Go to the next fault`, keys: ['f'] },
    { id: 'solve', label: t`Solve as designer`, keys: ['p'], isBasic: true },
    { id: 'next', label: t`New design`, keys: ['n'] },
    { id: 'levels', label: t`Drafts, import and export`, keys: ['l'] },
    ...questions,
  ],
};

/** Under the game's own id, so that a player's remapped keys work here too. */
export const solveKeymap: Keymap = {
  ...keymap,
  bindings: [
    ...keymap.bindings,
    { id: 'edit', label: t`Designer: back to editing`, keys: ['e'] },
    { id: 'open', label: t`Designer: open the test`, keys: ['o'] },
  ],
};
