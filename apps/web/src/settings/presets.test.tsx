import { remapped, sharedKeymap } from '@parlour/ui';
import { expect, test } from 'vitest';
import { catalogue } from '../catalogue.ts';
import { clashesOf } from './clashes.ts';
import { presetRemaps, PRESETS } from './presets.ts';

const games = (await Promise.all(catalogue.map((game) => game.keys()))).flatMap(({ keymaps }) => keymaps);

test.each(Object.entries(PRESETS))(
  'the %s preset keeps the arrows, leaves every command a key, and has no clash',
  (_, letters) => {
    const remaps = presetRemaps(letters, games);
    expect(remaps['shared.left']).toEqual(['ArrowLeft', letters.Left]);
    expect(remaps['gemology.swapUp']).toEqual(['Shift+ArrowUp', `Shift+${letters.Up}`]);
    expect(Object.values(remaps).filter((keys) => keys.length === 0)).toEqual([]);
    const clashes = [sharedKeymap, ...games].flatMap((keymap) =>
      remapped(keymap, remaps).flatMap((binding) =>
        clashesOf(keymap, binding, games, remaps).map((clash) => `${keymap.id}.${binding.id}: ${clash}`),
      ),
    );
    expect(clashes).toEqual([]);
  },
);
