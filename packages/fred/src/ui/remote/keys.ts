import type { Keymap } from '@parlour/ui';
import type { Level } from '../../rules/index.ts';
import { keymapFor } from '../keys.ts';

export const REPLAY = 'Play the sequence again';

/** Fred's own keys, remapped as the player has them. */
export function remoteKeymap(level: Level): Keymap {
  const own = keymapFor(level);
  return {
    ...own,
    bindings: [
      ...own.bindings.map((binding) => (binding.id === 'restart' ? { ...binding, label: REPLAY } : binding)),
      { id: 'skip', label: 'Skip the player whose turn it is', keys: ['Shift+n'] },
    ],
  };
}
