import { t } from '@lingui/core/macro';
import { sweepBindings } from '@parlour/ui';
import { editorKeymap } from '@parlour/ui/editor';
import { readingBindings } from '../keys.ts';

export const keymap = editorKeymap({
  id: 'queener-editor',
  title: t`Queener editor`,
  bindings: [
    { id: 'paint', label: t`Paint the cell`, keys: ['Space', 'Enter'], isBasic: true },
    ...sweepBindings(t`Paint`),
    { id: 'fill', label: t`Fill the patch`, keys: ['f'] },
    { id: 'erase', label: t`Erase the cell`, keys: ['x', 'Delete', 'Backspace'] },
    { id: 'lock', label: t`Lock or unlock the cell`, keys: ['o'] },
    { id: 'lockPatch', label: t`Lock or unlock the patch`, keys: ['Shift+o'] },
    { id: 'confirm', label: t`Confirm a doubtful cell`, keys: [','] },
    { id: 'confirmAll', label: t`Confirm every doubtful cell`, keys: ['Shift+c'] },
    { id: 'nextBrush', label: t`Next region`, keys: ['b', ']'], isBasic: true },
    { id: 'previousBrush', label: t`Previous region`, keys: ['Shift+b', '['] },
    { id: 'pickBrush', label: t`Take up this cell’s region`, keys: ['t'] },
    ...readingBindings,
    {
      id: 'jump',
      label: t`Jump to a proposed, doubtful or unpainted cell, or where solutions differ`,
      keys: ['j'],
    },
    { id: 'unique', label: t`Make it unique`, keys: ['q'] },
    { id: 'apply', label: t`Apply the proposed changes`, keys: ['Shift+q'] },
    { id: 'discard', label: t`Discard the proposed changes`, keys: ['Escape'] },
    { id: 'details', label: t`Title, author and colours`, keys: ['Shift+k'] },
    { id: 'stars', label: t`Change the number of stars`, keys: ['*'] },
    { id: 'grow', label: t`Make the board larger`, keys: ['+'] },
    { id: 'shrink', label: t`Make the board smaller`, keys: ['-'] },
  ],
});
