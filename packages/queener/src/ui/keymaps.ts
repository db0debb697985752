import { editorKeymap } from './editor/keys.ts';
import { keymap } from './game/keys.ts';

export const keymaps = [keymap, editorKeymap];
