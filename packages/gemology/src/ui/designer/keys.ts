import { t } from '@lingui/core/macro';
import type { Keymap } from '@parlour/ui';
import { editorKeymap } from '@parlour/ui/editor';
import { KINDS } from '../../rules/board.ts';
import { nameOf } from '../../words/gems.ts';
import { keymap, questions } from '../keys.ts';

const own: Keymap = {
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
    { id: 'keep', label: t`Keep in My boards`, keys: ['Shift+k'] },
    ...questions,
  ],
};

/** Its trial is the designer's solve, and it never shows an answer. */
export const editKeymap = editorKeymap(own, ['play', 'answer']);

/** Under the game's own id, so that a player's remapped keys work here too. */
export const solveKeymap: Keymap = {
  ...keymap,
  bindings: [
    ...keymap.bindings,
    { id: 'edit', label: t`Designer: back to editing`, keys: ['e'] },
    { id: 'open', label: t`Designer: open the test`, keys: ['o'] },
  ],
};
