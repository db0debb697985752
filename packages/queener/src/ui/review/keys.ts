import type { Keymap } from '@parlour/ui';
import { readingBindings } from '../board/keys.ts';

export const reviewKeymap: Keymap = {
  id: 'queener-review',
  title: 'Queener review',
  bindings: [
    {
      id: 'forward',
      label: 'Forward a move',
      keys: ['Space', 'y', 'PageDown'],
      repeats: true,
      isBasic: true,
    },
    { id: 'back', label: 'Back a move', keys: ['Backspace', 'u', 'PageUp'], repeats: true, isBasic: true },
    { id: 'moment', label: 'Next long pause or mistake', keys: ['Enter', 'n'], isBasic: true },
    { id: 'waiting', label: 'Show the deduction that was waiting', keys: ['h'] },
    { id: 'explain', label: 'Go through the coach’s argument', keys: ['e'] },
    ...readingBindings,
  ],
};
