import { keymap as editorKeymap } from './editor/keys.ts';
import { drafts } from './editor/saves.ts';
import { preferences, saves } from './game/saves.ts';
import { keymap, reviewKeymap } from './keys.ts';
import { myBoards } from './library/myBoards.tsx';

export const keymaps = [keymap, editorKeymap, reviewKeymap];

export const records = [saves, preferences, myBoards.kept, drafts.saves];
