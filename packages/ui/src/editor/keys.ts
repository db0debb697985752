import { t } from '@lingui/core/macro';
import type { KeyBinding, Keymap } from '../keys/keymap.ts';

const COMMON: KeyBinding[] = [
  { id: 'verdict', label: t`Say the verdict`, keys: ['v'] },
  { id: 'answer', label: t`Show or hide the answer (counts as help)`, keys: ['h'] },
  { id: 'play', label: t`Try it`, keys: ['p'] },
  { id: 'keep', label: t`Keep in My boards`, keys: ['k'] },
  { id: 'import', label: t`Import`, keys: ['i'] },
  { id: 'export', label: t`Export`, keys: ['e'] },
  { id: 'restart', label: t`Revert to the board as it was opened`, keys: ['r'] },
  { id: 'next', label: t`New blank board`, keys: ['n'] },
  { id: 'levels', label: t`My boards`, keys: ['l'] },
];

/** An editor's own keys, and then those of the frame that it neither binds itself nor does `without`. */
export const editorKeymap = (own: Keymap, without: string[] = []): Keymap => ({
  ...own,
  bindings: [
    ...own.bindings,
    ...COMMON.filter(({ id }) => !without.includes(id) && !own.bindings.some((other) => other.id === id)),
  ],
});
