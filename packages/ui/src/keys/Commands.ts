import { t } from '@lingui/core/macro';
import { createContext, use, useLayoutEffect, useMemo, useRef } from 'react';
import { notePointing } from '../board/focus.ts';
import { endUtterance } from '../feedback/announce.ts';
import { settings } from '../settings.ts';
import { useStore } from '../watch.ts';
import { activeBindings, type Handlers, type KeyBinding, type Keymap } from './keymap.ts';

export interface Commands {
  bindings: KeyBinding[];
  run(id: string, held?: boolean): void;
}

export const CommandsContext = createContext<Commands>({ bindings: [], run() {} });

/** Stays the same object from move to move, though handlers do not, so that a move redraws no button. */
export function useCommands(keymap: Keymap, handlers: Handlers, levelsTitle = t`Levels`): Commands {
  const remaps = useStore(settings).keys;
  const latest = useRef(handlers);
  useLayoutEffect(() => void (latest.current = handlers));
  const handled = Object.keys(handlers)
    .filter((id) => handlers[id])
    .join();
  return useMemo(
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
}

/** The chords that run a command now, after remapping. */
export function useKeysOf(id: string): string[] {
  return use(CommandsContext).bindings.find((binding) => binding.id === id)?.keys ?? [];
}
