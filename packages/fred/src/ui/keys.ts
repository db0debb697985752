import { t } from '@lingui/core/macro';
import type { Keymap } from '@parlour/ui';
import { padCodes } from '../content/pads.ts';
import { sideOf, type Level } from '../rules/index.ts';

/** A pad's binding is named after its key, so a remapping holds at every level that uses that key. */
function keymapOf(level: Level): Keymap {
  const side = sideOf(level);
  const pads = padCodes(level).map((code, place) => ({
    id: code,
    label: t`Pad in row ${Math.floor(place / side) + 1}, column ${(place % side) + 1}`,
    keys: [`@${code}`],
  }));
  return {
    id: 'fred',
    title: t`Fabulous Fred`,
    bindings: [
      ...pads,
      { id: 'act', label: t`Start, then press the chosen pad`, keys: ['Enter'], isBasic: true },
      { id: 'cheat', label: t`Cheat`, keys: ['Space', 'h'] },
      { id: 'restart', label: t`Reset`, keys: ['Backspace', 'r'] },
      { id: 'speak', label: t`Speak the sequence, on or off`, keys: ['t'], isBasic: true },
      { id: 'readPads', label: t`Read out the pads and their keys`, keys: ['p'] },
      { id: 'where', label: t`Say where I am and how I stand`, keys: ['i'] },
      { id: 'share', label: t`Copy a challenge link`, keys: ['k'] },
      { id: 'lives', label: t`Three lives, on or off`, keys: [] },
      { id: 'slow', label: t`Slower, on or off`, keys: [] },
      { id: 'players', label: t`Name the players`, keys: [] },
      { id: 'leave', label: t`Leave the challenge`, keys: [] },
      { id: 'lights', label: t`Lights`, keys: [] },
    ],
  };
}

const drawnUp: Partial<Record<Level, Keymap>> = {};

export const keymapFor = (level: Level): Keymap => (drawnUp[level] ??= keymapOf(level));

export const keymaps = [keymapFor('hard')];
