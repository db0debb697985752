import type { Keymap } from '@parlour/ui';
import { KINDS } from '../../rules/board.ts';
import { KIND_NAMES } from '../../rules/index.ts';
import { keymap, questions } from '../keys.ts';

export const editKeymap: Keymap = {
  id: 'gemology-designer',
  title: 'Gemology’s designer',
  bindings: [
    {
      id: 'brush',
      label: 'Cycle the slot, or paint it with the brush',
      keys: ['Enter', 'Space'],
      isBasic: true,
    },
    { id: 'cycleBack', label: 'Cycle backwards', keys: ['Shift+Enter', 'Shift+Space'] },
    ...KINDS.map((kind, at) => ({
      id: `paint${kind}`,
      label: `Paint ${KIND_NAMES[kind]}`,
      keys: [`${at + 1}`],
    })),
    { id: 'erase', label: 'Empty the slot', keys: ['0', 'Delete', 'Backspace'] },
    { id: 'fault', label: 'Go to the next fault', keys: ['f'] },
    { id: 'solve', label: 'Solve as designer', keys: ['p'], isBasic: true },
    { id: 'next', label: 'New design', keys: ['n'] },
    { id: 'levels', label: 'Drafts, import and export', keys: ['l'] },
    ...questions,
  ],
};

/** Under the game's own id, so that a player's remapped keys work here too. */
export const solveKeymap: Keymap = {
  ...keymap,
  bindings: [
    ...keymap.bindings,
    { id: 'edit', label: 'Designer: back to editing', keys: ['e'] },
    { id: 'open', label: 'Designer: open the test', keys: ['o'] },
  ],
};
