import type { Keymap } from '@parlour/ui';
import { readingBindings, sweepBindings } from '../board/keys.ts';

export const keymap: Keymap = {
  id: 'queener',
  title: 'Queener',
  bindings: [
    { id: 'mark', label: 'Mark or clear an X', keys: ['Space', 'x'], isBasic: true },
    { id: 'queen', label: 'Place a queen', keys: ['Enter', 'q'], isBasic: true },
    ...sweepBindings('Cross out'),
    { id: 'suppose', label: 'Suppose a queen here, as a trial', keys: ['f'] },
    { id: 'keep', label: 'Keep the trial', keys: ['Shift+Enter'] },
    { id: 'discard', label: 'Discard the trial, crossing out its queen', keys: ['Backspace', 'Delete'] },
    ...readingBindings,
    { id: 'survey', label: 'Say what still needs a queen', keys: ['b'] },
    { id: 'nextOpen', label: 'Jump to this region’s next open cell', keys: ['j'] },
    { id: 'nextRegion', label: 'Jump to the next region with no queen', keys: ['k'] },
    { id: 'coach', label: 'Ask the coach, in Relaxed', keys: ['Shift+h'] },
    { id: 'explain', label: 'Go through the coach’s argument', keys: ['e'] },
    { id: 'dismiss', label: 'Put the coach’s hint away', keys: ['Escape'] },
    { id: 'letters', label: 'Region letters on or off', keys: ['p'] },
    { id: 'autoCross', label: 'Automatic crossing-out on or off', keys: ['o'] },
    { id: 'timer', label: 'Show or hide the timer', keys: ['t'] },
    { id: 'cycle', label: 'Taps cycle X, queen, empty, in Relaxed', keys: [] },
    { id: 'mode', label: 'Classic or Relaxed', keys: ['v'] },
    { id: 'import', label: 'Import a board', keys: ['i'] },
    { id: 'review', label: 'Review the finished game', keys: ['Shift+r'] },
  ],
};
