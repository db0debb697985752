import { draftSaves } from './editor/saves.ts';
import { preferences } from './game/preferences.ts';
import { saves } from './game/saves.ts';
import { myBoards } from './library/myBoards.ts';

export const records = [saves, preferences, myBoards, draftSaves];
