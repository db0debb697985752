import { t } from '@lingui/core/macro';
import type { World } from 'koota';
import { createContext, use, useLayoutEffect, useMemo, useRef } from 'react';
import { notePointing } from '../board/focus.ts';
import { endUtterance } from '../feedback/announce.ts';
import { settings } from '../settings.ts';
import { useStore } from '../watch.ts';
import { activeBindings, sharedKeymap, type Handlers, type KeyBinding, type Keymap } from './keymap.ts';

export interface Commands {
  bindings: KeyBinding[];
  run(id: string, held?: boolean): void;
}

const NONE: Commands = { bindings: [], run() {} };

export const CommandsContext = createContext(NONE);

/** The page's commands and its board's world, for a gamepad or a switch, which stand outside it. */
export const inUse: { commands: Commands; keymap: Keymap; world?: World } = {
  commands: NONE,
  keymap: sharedKeymap,
};

/** Stays the same object from move to move, though handlers do not, so that a move redraws no button. */
export function useCommands(keymap: Keymap, handlers: Handlers, levelsTitle = t`Levels`): Commands {
  const remaps = useStore(settings).keys;
  const latest = useRef(handlers);
  useLayoutEffect(() => void (latest.current = handlers));
  const handled = Object.keys(handlers)
    .filter((id) => handlers[id])
    .join();
  const commands = useMemo<Commands>(
    () => ({
      bindings: activeBindings(keymap, handled.split(','), remaps).map((binding) =>
        binding.id === 'levels' ? { ...binding, label: levelsTitle } : binding,
      ),
      run(id, held = false) {
        endUtterance();
        notePointing(false);
        latest.current[id]?.({ held });
      },
    }),
    [keymap, handled, remaps, levelsTitle],
  );
  useLayoutEffect(() => void Object.assign(inUse, { commands, keymap }), [commands, keymap]);
  return commands;
}

/** The chords that run a command now, after remapping. */
export function useKeysOf(id: string): string[] {
  return use(CommandsContext).bindings.find((binding) => binding.id === id)?.keys ?? [];
}
