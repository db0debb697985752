import type { Keymap } from '@parlour/ui';
import { readingBindings, sweepBindings } from '../board/keys.ts';

export const editorKeymap: Keymap = {
  id: 'queener-editor',
  title: 'Queener editor',
  bindings: [
    { id: 'paint', label: 'Paint the cell', keys: ['Space', 'Enter'] },
    ...sweepBindings('Paint'),
    { id: 'fill', label: 'Fill the patch', keys: ['f'] },
    { id: 'erase', label: 'Erase the cell', keys: ['x', 'Delete', 'Backspace'] },
    { id: 'lock', label: 'Lock or unlock the cell', keys: ['o'] },
    { id: 'lockPatch', label: 'Lock or unlock the patch', keys: ['Shift+o'] },
    { id: 'confirm', label: 'Confirm a doubtful cell', keys: [','] },
    { id: 'confirmAll', label: 'Confirm every doubtful cell', keys: ['Shift+c'] },
    { id: 'nextBrush', label: 'Next region', keys: ['b', ']'] },
    { id: 'previousBrush', label: 'Previous region', keys: ['Shift+b', '['] },
    { id: 'pickBrush', label: 'Take up this cell’s region', keys: ['t'] },
    ...readingBindings,
    { id: 'verdict', label: 'Say the verdict', keys: ['v'] },
    { id: 'jump', label: 'Jump to a doubtful or unpainted cell, or where solutions differ', keys: ['j'] },
    { id: 'play', label: 'Play this board', keys: ['p'] },
    { id: 'keep', label: 'Keep in My boards', keys: ['k'] },
    { id: 'details', label: 'Title, author and colours', keys: ['Shift+t'] },
    { id: 'import', label: 'Import', keys: ['i'] },
    { id: 'export', label: 'Export', keys: ['e'] },
    { id: 'restart', label: 'Revert to the board as it was opened', keys: ['r'] },
    { id: 'next', label: 'New blank board', keys: ['n'] },
    { id: 'levels', label: 'My boards', keys: ['l'] },
  ],
};
