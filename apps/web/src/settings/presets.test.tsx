import { remapped, sharedKeymap } from '@parlour/ui';
import { expect, test } from 'vitest';
import { catalogue } from '../catalogue.ts';
import { clashesOf } from './clashes.ts';
import { ownRemaps, presetRemaps, PRESETS } from './presets.ts';

const games = (await Promise.all(catalogue.map((game) => game.settings()))).flatMap(({ keymaps }) => keymaps);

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

test('a preset keeps the player’s own keys, and replaces an earlier preset', () => {
  const apply = (letters, remaps) => presetRemaps(letters, games, ownRemaps(remaps, games));
  const own = { 'shared.undo': ['F2'], 'shared.left': ['ArrowLeft', 'F3'], 'shared.redo': ['j', 'F4'] };
  const vim = apply(PRESETS.vim, own);
  expect(vim).toMatchObject({ ...own, 'shared.left': ['ArrowLeft', 'F3', 'h'], 'shared.redo': ['F4'] });
  expect(apply(PRESETS.vim, vim)).toEqual(vim);
  expect(apply(PRESETS.WASD, vim)).toEqual({
    ...presetRemaps(PRESETS.WASD, games),
    'shared.undo': ['F2'],
    'shared.left': ['ArrowLeft', 'F3', 'a'],
    'shared.redo': ['F4'],
  });
});

test('a command that loses its letter is not given a sign that the player uses', () => {
  const [sign] = presetRemaps(PRESETS.vim, games)['shared.hint'];
  expect(presetRemaps(PRESETS.vim, games, { 'shared.undo': [sign] })['shared.hint']).not.toContain(sign);
});
