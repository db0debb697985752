import { keymap } from './keys.ts';

export const keymaps = [keymap];
