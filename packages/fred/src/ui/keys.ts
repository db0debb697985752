import type { Keymap } from '@parlour/ui';
import { padCodes } from '../content/index.ts';
import { sideOf, type Level } from '../rules/index.ts';

/** A pad's binding is named after its key, so a remapping holds at every level that uses that key. */
function keymapOf(level: Level): Keymap {
  const side = sideOf(level);
  const pads = padCodes(level).map((code, place) => ({
    id: code,
    label: `Pad in row ${Math.floor(place / side) + 1}, column ${(place % side) + 1}`,
    keys: [`@${code}`],
  }));
  return {
    id: 'fred',
    title: 'Fabulous Fred',
    bindings: [
      ...pads,
      { id: 'act', label: 'Start, then press the chosen pad', keys: ['Enter'], isBasic: true },
      { id: 'cheat', label: 'Cheat', keys: ['Space', 'h'] },
      { id: 'restart', label: 'Reset', keys: ['Backspace', 'r'] },
      { id: 'speak', label: 'Speak the sequence, on or off', keys: ['t'], isBasic: true },
      { id: 'readPads', label: 'Read out the pads and their keys', keys: ['p'] },
      { id: 'where', label: 'Say where I am and how I stand', keys: ['i'] },
      { id: 'share', label: 'Copy a challenge link', keys: ['k'] },
      { id: 'lives', label: 'Three lives, on or off', keys: [] },
      { id: 'slow', label: 'Slower, on or off', keys: [] },
      { id: 'players', label: 'Name the players', keys: [] },
      { id: 'leave', label: 'Leave the challenge', keys: [] },
      { id: 'lights', label: 'Lights', keys: [] },
    ],
  };
}

const drawnUp: Partial<Record<Level, Keymap>> = {};

export const keymapFor = (level: Level): Keymap => (drawnUp[level] ??= keymapOf(level));

export const keymaps = [keymapFor('hard')];
