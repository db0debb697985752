import { t } from '@lingui/core/macro';
import { cursorActions } from '@parlour/play/ecs';
import type { Handlers, KeyBinding, Keymap } from '@parlour/ui';
import type { World } from 'koota';
import type { Cell } from '../rules/board.ts';

const WAYS = [
  ['Up', 0, -1, t`up`],
  ['Down', 0, 1, t`down`],
  ['Left', -1, 0, t`left`],
  ['Right', 1, 0, t`right`],
] as const;

/** Shift and an arrow: a drag by keyboard. */
const sweepBindings = (verb: string): KeyBinding[] =>
  WAYS.map(([way, , , name]) => ({
    id: `sweep${way}`,
    label: t`${verb}, moving ${name}`,
    keys: [`Shift+Arrow${way}`],
    repeats: true,
  }));

/** `sweep` gets the cursor's cell, and the one that it has moved to. */
export function sweepHandlers(world: World, sweep: (cells: Cell[]) => void): Handlers {
  const { cursor, moveCursor } = cursorActions(world);
  function step(right: number, down: number): void {
    const from = cursor();
    sweep(moveCursor(right, down) ? [from, cursor()] : [from]);
  }
  return Object.fromEntries(WAYS.map(([way, right, down]) => [`sweep${way}`, () => step(right, down)]));
}

const readingBindings: KeyBinding[] = [
  { id: 'readRow', label: t`Read across this row`, keys: ['a'] },
  { id: 'readColumn', label: t`Read down this column`, keys: ['c'] },
  { id: 'readRegion', label: t`Read this region`, keys: ['g'] },
];

export const keymap: Keymap = {
  id: 'queener',
  title: t`Queener`,
  bindings: [
    { id: 'mark', label: t`Mark or clear an X`, keys: ['Space', 'x'], isBasic: true },
    { id: 'queen', label: t`Place a queen`, keys: ['Enter', 'q'], isBasic: true },
    ...sweepBindings(t`Cross out`),
    { id: 'suppose', label: t`Suppose a queen here, as a trial`, keys: ['f'] },
    { id: 'keep', label: t`Keep the trial`, keys: ['Shift+Enter'] },
    { id: 'discard', label: t`Discard the trial, crossing out its queen`, keys: ['Backspace', 'Delete'] },
    ...readingBindings,
    { id: 'survey', label: t`Say what still needs a queen`, keys: ['b'] },
    { id: 'nextOpen', label: t`Jump to this region’s next open cell`, keys: ['j'] },
    { id: 'nextRegion', label: t`Jump to the next region with no queen`, keys: ['k'] },
    { id: 'coach', label: t`Ask the coach, in Relaxed`, keys: ['Shift+h'] },
    { id: 'explain', label: t`Go through the coach’s argument`, keys: ['e'] },
    { id: 'dismiss', label: t`Put the coach’s hint away`, keys: ['Escape'] },
    { id: 'letters', label: t`Region letters on or off`, keys: ['p'] },
    { id: 'autoCross', label: t`Automatic crossing-out on or off`, keys: ['o'] },
    { id: 'timer', label: t`Show or hide the timer`, keys: ['t'] },
    { id: 'pause', label: t`Pause, covering the board`, keys: [',', 'Pause'] },
    { id: 'cycle', label: t`Taps cycle X, queen, empty, in Relaxed`, keys: [] },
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
    { id: 'explain', label: t`Go through the coach’s argument`, keys: ['e'] },
    ...readingBindings,
  ],
};

export const editorKeymap: Keymap = {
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
    { id: 'verdict', label: t`Say the verdict`, keys: ['v'] },
    {
      id: 'jump',
      label: t`Jump to a proposed, doubtful or unpainted cell, or where solutions differ`,
      keys: ['j'],
    },
    { id: 'answer', label: t`Show the answer (counts as help)`, keys: ['h'] },
    { id: 'unique', label: t`Make it unique`, keys: ['q'] },
    { id: 'apply', label: t`Apply the proposed changes`, keys: ['Shift+q'] },
    { id: 'discard', label: t`Discard the proposed changes`, keys: ['Escape'] },
    { id: 'play', label: t`Play this board`, keys: ['p'] },
    { id: 'keep', label: t`Keep in My boards`, keys: ['k'] },
    { id: 'details', label: t`Title, author and colours`, keys: ['Shift+k'] },
    { id: 'grow', label: t`Make the board larger`, keys: ['+'] },
    { id: 'shrink', label: t`Make the board smaller`, keys: ['-'] },
    { id: 'import', label: t`Import`, keys: ['i'] },
    { id: 'export', label: t`Export`, keys: ['e'] },
    { id: 'restart', label: t`Revert to the board as it was opened`, keys: ['r'] },
    { id: 'next', label: t`New blank board`, keys: ['n'] },
    { id: 'levels', label: t`My boards`, keys: ['l'] },
  ],
};
