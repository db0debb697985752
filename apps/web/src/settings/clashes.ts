import { t } from '@lingui/core/macro';
import { asTyped, chordLabel, remapped, sharedKeymap, type KeyBinding, type Keymap } from '@parlour/ui';

type Remaps = Record<string, string[]>;

/** A sentence for each other binding that answers to one of this binding's keys. */
export function clashesOf(keymap: Keymap, binding: KeyBinding, games: Keymap[], remaps: Remaps): string[] {
  const rivals = keymap === sharedKeymap ? [keymap, ...games] : [keymap, sharedKeymap];
  const isChanged = (owner: Keymap, { id }: KeyBinding): boolean => `${owner.id}.${id}` in remaps;
  return rivals.flatMap((owner) =>
    remapped(owner, remaps).flatMap((other) => {
      const chord = binding.keys.find((key) =>
        other.keys.some((otherKey) => asTyped(otherKey) === asTyped(key)),
      );
      // Overlaps that the games ship with are meant, and a pad laid out by place always has its key.
      const isPad = (map: Keymap, { id }: KeyBinding): boolean =>
        map.bindings.some((each) => each.id === id && each.keys[0]?.startsWith('@') && !isChanged(map, each));
      if (
        !chord ||
        other.id === binding.id ||
        isPad(keymap, binding) ||
        isPad(owner, other) ||
        !(isChanged(keymap, binding) || isChanged(owner, other))
      )
        return [];
      const [key, command] = [chordLabel(chord), other.label];
      if (owner === keymap) return [t`${key} is also “${command}”; the higher in this list wins.`];
      return [
        owner === sharedKeymap
          ? t`${key} is also “${command}” in every game; here this wins.`
          : t`${key} is also “${command}” in ${owner.title}, which wins there.`,
      ];
    }),
  );
}
