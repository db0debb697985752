import { t } from '@lingui/core/macro';
import { asTyped, chordsOf, onQwerty, type KeyPress } from './chord.ts';

export interface KeyBinding {
  id: string;
  /** What it does, for the help sheet and the remapping page. */
  label: string;
  /** Chords, as in chord.ts. */
  keys: string[];
  /** Acts again while held. */
  repeats?: boolean;
  /** Works wherever the focus is on the page, and not only on the board. */
  anywhere?: boolean;
  /** One of the keys that a newcomer is told of. */
  isBasic?: boolean;
  /** A move on the cursor's cell besides Enter's, which a switch offers too. */
  onCell?: boolean;
}

export interface Keymap {
  id: string;
  title: string;
  bindings: KeyBinding[];
}

/** What each binding does now. One without a handler is left to the shared keys, or to the browser. */
export type Handlers = Record<string, ((press: { held: boolean }) => void) | undefined>;

type Remaps = Record<string, string[]>;

export const sharedKeymap: Keymap = {
  id: 'shared',
  title: t`Every game`,
  bindings: [
    { id: 'up', label: t`Move up`, keys: ['ArrowUp'], repeats: true },
    { id: 'down', label: t`Move down`, keys: ['ArrowDown'], repeats: true },
    { id: 'left', label: t`Move left`, keys: ['ArrowLeft'], repeats: true },
    { id: 'right', label: t`Move right`, keys: ['ArrowRight'], repeats: true },
    { id: 'rowStart', label: t`Jump to the start`, keys: ['Home'] },
    { id: 'rowEnd', label: t`Jump to the end`, keys: ['End'] },
    { id: 'first', label: t`Jump to the first cell`, keys: ['Ctrl+Home'] },
    { id: 'last', label: t`Jump to the last cell`, keys: ['Ctrl+End'] },
    { id: 'where', label: t`Say where I am`, keys: ['w'] },
    { id: 'readBoard', label: t`Read the whole board`, keys: ['Shift+w'] },
    { id: 'boardText', label: t`Browse the board as text`, keys: ['Shift+t'] },
    { id: 'race', label: t`Say how a room’s race stands`, keys: ['Shift+p'] },
    { id: 'again', label: t`Repeat the last message`, keys: ['.'] },
    { id: 'undo', label: t`Undo`, keys: ['u', 'Ctrl+z'], repeats: true },
    { id: 'redo', label: t`Redo`, keys: ['y', 'Ctrl+y', 'Ctrl+Shift+z'], repeats: true },
    { id: 'restart', label: t`Restart`, keys: ['r'] },
    { id: 'hint', label: t`Hint`, keys: ['h'] },
    { id: 'next', label: t`Next puzzle`, keys: ['n'] },
    { id: 'levels', label: t`Levels`, keys: ['l'] },
    { id: 'share', label: t`Copy a link`, keys: ['s'] },
    { id: 'elsewhere', label: t`Continue elsewhere`, keys: [] },
    { id: 'other', label: t`Bring back the other game`, keys: [] },
    { id: 'print', label: t`Print puzzles`, keys: [] },
    { id: 'pack', label: t`Add to a pack`, keys: [] },
    { id: 'zoom', label: t`Zoom the board`, keys: ['z'] },
    { id: 'mute', label: t`Sound on or off`, keys: ['m'] },
    { id: 'theme', label: t`Light or dark`, keys: ['d'] },
    { id: 'menu', label: t`Menu`, keys: ['Shift+m'] },
    { id: 'commands', label: t`Commands`, keys: ['Ctrl+k', ':'], anywhere: true },
    { id: 'guide', label: t`Show me how to play`, keys: ['Shift+g'] },
    { id: 'help', label: t`Help`, keys: ['?'], anywhere: true },
  ],
};

export function remapped(keymap: Keymap, remaps: Remaps): KeyBinding[] {
  return keymap.bindings.map((binding) => ({
    ...binding,
    keys: remaps[`${keymap.id}.${binding.id}`] ?? binding.keys,
  }));
}

/** The bindings that work now: the game's own first, then the shared ones, less the keys already taken. */
export function activeBindings(own: Keymap, handled: string[], remaps: Remaps): KeyBinding[] {
  const taken = new Set<string>();
  const bindings = [...remapped(own, remaps), ...remapped(sharedKeymap, remaps)];
  return bindings
    .filter(({ id }, at) => handled.includes(id) && bindings.findIndex((other) => other.id === id) === at)
    .map((binding) => {
      const keys = binding.keys.filter((chord) => !taken.has(asTyped(chord)));
      for (const chord of keys) taken.add(asTyped(chord));
      return { ...binding, keys };
    });
}

/** One that asks for Shift wins, and after that the earliest. */
function bindingWith(bindings: KeyBinding[], chords: string[]): KeyBinding | undefined {
  const shifted = chords[0].includes('Shift+')
    ? bindings.find(({ keys }) => keys.includes(chords[0]))
    : undefined;
  return shifted ?? bindings.find(({ keys }) => chords.some((chord) => keys.includes(chord)));
}

/** The binding that a press runs. */
export function bindingFor(bindings: KeyBinding[], press: KeyPress): KeyBinding | undefined {
  const standIn = onQwerty(press);
  return bindingWith(bindings, chordsOf(press)) ?? (standIn && bindingWith(bindings, chordsOf(standIn)));
}
