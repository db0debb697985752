import { t } from '@lingui/core/macro';
import { sweepBindings, type KeyBinding, type Keymap } from '@parlour/ui';

export const readingBindings: KeyBinding[] = [
  { id: 'readRow', label: t`Read across this row`, keys: ['a'] },
  { id: 'readColumn', label: t`Read down this column`, keys: ['c'] },
  { id: 'readRegion', label: t`Read this region`, keys: ['g'] },
];

export const keymap: Keymap = {
  id: 'queener',
  title: t`Queener`,
  bindings: [
    { id: 'mark', label: t`Mark or clear an X`, keys: ['Space', 'x'], isBasic: true, onCell: true },
    { id: 'queen', label: t`Place a queen`, keys: ['Enter', 'q'], isBasic: true },
    ...sweepBindings(t`Cross out`),
    { id: 'suppose', label: t`Suppose a queen here, as a trial`, keys: ['f'] },
    { id: 'keep', label: t`Keep the trial`, keys: ['Shift+Enter'] },
    { id: 'discard', label: t`Discard the trial, crossing out its queen`, keys: ['Backspace', 'Delete'] },
    ...readingBindings,
    { id: 'survey', label: t`Say what still needs a queen`, keys: ['b'] },
    { id: 'nextOpen', label: t`Jump to this region’s next open cell`, keys: ['j'] },
    { id: 'nextRegion', label: t`Jump to the next region that needs a queen`, keys: ['k'] },
    { id: 'coach', label: t`Solve with hints, in Relaxed`, keys: ['Shift+h'] },
    { id: 'explain', label: t`Show why, step by step`, keys: ['e'] },
    { id: 'dismiss', label: t`Put the hint away`, keys: ['Escape'] },
    { id: 'check', label: t`Am I right so far?`, keys: [] },
    { id: 'answer', label: t`Show the answer`, keys: [] },
    { id: 'letters', label: t`Region letters on or off`, keys: ['p'] },
    { id: 'autoCross', label: t`Automatic crossing-out on or off`, keys: ['o'] },
    { id: 'timer', label: t`Show or hide the timer`, keys: ['t'] },
    { id: 'pause', label: t`Pause, covering the board`, keys: [',', 'Pause'] },
    { id: 'cycle', label: t`Play like LinkedIn`, keys: [] },
    { id: 'mode', label: t`Classic or Relaxed`, keys: ['v'] },
    { id: 'import', label: t`Import a board`, keys: ['i'] },
    { id: 'review', label: t`Review the finished game`, keys: ['Shift+r'] },
  ],
};

export const reviewKeymap: Keymap = {
  id: 'queener-review',
  title: t`Queener review`,
  bindings: [
    {
      id: 'forward',
      label: t`Forward a move`,
      keys: ['Space', 'y', 'PageDown'],
      repeats: true,
      isBasic: true,
    },
    { id: 'back', label: t`Back a move`, keys: ['Backspace', 'u', 'PageUp'], repeats: true, isBasic: true },
    { id: 'moment', label: t`Next long pause or mistake`, keys: ['Enter', 'n'], isBasic: true },
    { id: 'waiting', label: t`Show the deduction that was waiting`, keys: ['h'] },
    { id: 'explain', label: t`Show why, step by step`, keys: ['e'] },
    ...readingBindings,
  ],
};
