import { sharedKeymap, type KeyBinding, type Keymap } from '@parlour/ui';

type Remaps = Record<string, string[]>;

export const PRESETS = {
  vim: { Left: 'h', Down: 'j', Up: 'k', Right: 'l' },
  WASD: { Up: 'w', Left: 'a', Down: 's', Right: 'd' },
};

/** For commands that lose their letter. Between them the games use nearly every letter. */
const SPARE = [';', "'", ',', '/', '-', '=', '[', ']', '\\', '`'];

/**
 * Adds four letters to the arrows, Shift and an arrow included, and finds another key for each command
 * that had one of them: the same in every game for a shared one.
 */
export function presetRemaps(letters: Record<string, string>, games: Keymap[]): Remaps {
  const twinOf = (chord: string): string[] =>
    /^(Shift\+)?Arrow/.test(chord) ? [chord.replace(/Arrow(\w+)/, (_, way: string) => letters[way])] : [];
  const wanted = Object.values(letters).flatMap((letter) => [letter, `Shift+${letter}`]);
  const keysIn = (maps: Keymap[]): string[] =>
    maps.flatMap(({ bindings }) => bindings.flatMap(({ keys }) => keys));
  const remaps: Remaps = {};
  /** Where each letter of a shared command went, for a game that has the same command under its own name. */
  const moved = new Map<string, string>();

  function remap(keymap: Keymap, taken: string[]): void {
    const keysOf = ({ id, keys }: KeyBinding): string[] => {
      const kept = keys.filter((chord) => !wanted.includes(chord));
      if (kept.length > 0 || keys.length === 0) return [...kept, ...keys.flatMap(twinOf)];
      const spare = moved.get(id) ?? SPARE.find((sign) => !taken.includes(sign)) ?? `Alt+${keys[0]}`;
      taken.push(spare);
      if (keymap === sharedKeymap) moved.set(id, spare);
      return [spare];
    };
    for (const binding of keymap.bindings) {
      const keys = keysOf(binding);
      if (keys.join() !== binding.keys.join()) remaps[`${keymap.id}.${binding.id}`] = keys;
    }
  }

  remap(sharedKeymap, keysIn(games));
  for (const game of games) remap(game, [...moved.values(), ...keysIn([game])]);
  return remaps;
}
