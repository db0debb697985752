import { keymap } from './game/keys.ts';

export const keymaps = [keymap];
