import { remapped, sharedKeymap, type KeyBinding, type Keymap } from '@parlour/ui';

type Remaps = Record<string, string[]>;
type Letters = Record<string, string>;

export const PRESETS = {
  vim: { Left: 'h', Down: 'j', Up: 'k', Right: 'l' },
  WASD: { Up: 'w', Left: 'a', Down: 's', Right: 'd' },
};

/** For commands that lose their letter. Between them the games use nearly every letter. */
const SPARE = [';', "'", ',', '/', '-', '=', '[', ']', '\\', '`'];

/** The key that a preset puts beside an arrow, if this is one. */
const twinOf = (chord: string, letters: Letters): string[] =>
  /^(Shift\+)?Arrow/.test(chord) ? [chord.replace(/Arrow(\w+)/, (_, way: string) => letters[way])] : [];

/**
 * Adds four letters to the arrows, Shift and an arrow included, and finds another key for each command
 * that had one of them: the same in every game for a shared one. The player's `own` keys stay, but for those letters.
 */
export function presetRemaps(letters: Letters, games: Keymap[], own: Remaps = {}): Remaps {
  const wanted = Object.values(letters).flatMap((letter) => [letter, `Shift+${letter}`]);
  const keysIn = (maps: Keymap[]): string[] =>
    maps.flatMap((map) => remapped(map, own).flatMap(({ keys }) => keys));
  const remaps = { ...own };
  /** Where each letter of a shared command went, for a game that has the same command under its own name. */
  const moved = new Map<string, string>();

  function remap(keymap: Keymap, taken: string[]): void {
    const keysOf = ({ id, keys }: KeyBinding): string[] => {
      const kept = keys.filter((chord) => !wanted.includes(chord));
      if (kept.length > 0 || keys.length === 0)
        return [...kept, ...keys.flatMap((chord) => twinOf(chord, letters))];
      const spare = moved.get(id) ?? SPARE.find((sign) => !taken.includes(sign)) ?? `Alt+${keys[0]}`;
      taken.push(spare);
      if (keymap === sharedKeymap) moved.set(id, spare);
      return [spare];
    };
    for (const binding of remapped(keymap, own)) {
      const keys = keysOf(binding);
      if (keys.join() !== binding.keys.join()) remaps[`${keymap.id}.${binding.id}`] = keys;
    }
  }

  remap(sharedKeymap, keysIn([sharedKeymap, ...games]));
  for (const game of games) remap(game, [...moved.values(), ...keysIn([sharedKeymap, game])]);
  return remaps;
}

/** What the player chose for themselves: the remaps, less all that a preset has done. */
export function ownRemaps(remaps: Remaps, games: Keymap[]): Remaps {
  const inUse = Object.values(PRESETS).filter(({ Left, Right }) =>
    [remaps['shared.left']?.includes(Left), remaps['shared.right']?.includes(Right)].every(Boolean),
  );
  const byPresets = inUse.map((letters) => presetRemaps(letters, games));
  const own = Object.entries(remaps).flatMap(([name, keys]) => {
    if (byPresets.some((preset) => preset[name]?.join() === keys.join())) return [];
    const twins = inUse.flatMap((letters) => keys.flatMap((chord) => twinOf(chord, letters)));
    return [[name, keys.filter((chord) => !twins.includes(chord))]];
  });
  return Object.fromEntries(own);
}
