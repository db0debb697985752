import { draftSaves } from './editor/saves.ts';
import { preferences, saves } from './game/saves.ts';
import { editorKeymap, keymap, reviewKeymap } from './keys.ts';
import { myBoards } from './library/myBoards.ts';

export const keymaps = [keymap, editorKeymap, reviewKeymap];

export const records = [saves, preferences, myBoards, draftSaves];
