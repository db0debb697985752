import { editorKeymap } from './editor/keys.ts';
import { keymap } from './game/keys.ts';
import { reviewKeymap } from './review/keys.ts';

export const keymaps = [keymap, editorKeymap, reviewKeymap];
