import { createContext, use } from 'react';
import type { Handlers, KeyBinding } from './keymap.ts';

export const CommandsContext = createContext<{ bindings: KeyBinding[]; handlers: Handlers }>({
  bindings: [],
  handlers: {},
});

/** The chords that run a command now, after remapping. */
export function useKeysOf(id: string): string[] {
  return use(CommandsContext).bindings.find((binding) => binding.id === id)?.keys ?? [];
}
