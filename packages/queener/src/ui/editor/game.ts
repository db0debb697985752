import { cursorActions } from '@parlour/play/ecs';
import { defineGame, type Session } from '@parlour/ui';
import { draftActions, type DraftLedger } from '../../ecs/drafting.ts';
import { CREDIT_PARAMS } from '../../rules/credits.ts';
import type { Edit } from '../../rules/design/edits.ts';
import { draftIn, type Sheet } from '../../rules/play/draft.ts';
import type { Workshop } from './editor.worker.ts';
import { editorKeymap } from './keys.ts';
import { draftSaves } from './saves.ts';
import { blankSheet, linkedSheet } from './sheets.ts';
import { describeDesign, describeEdit, goalOf } from './words.ts';

const FIRST_SIZE = 7;

export type EditorSession = Session<Sheet, Workshop>;

export const spawnWorkshop = (): Worker =>
  new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' });

export const editor = defineGame<Sheet, Edit, DraftLedger, Workshop>({
  saves: draftSaves,
  keymap: editorKeymap,
  spawnSolver: spawnWorkshop,
  first: () => blankSheet(FIRST_SIZE),
  linkParams: ['board', ...CREDIT_PARAMS, 'doubt', 'queens', 'crosses'],
  link(params, workshop) {
    const text = params.get('board') ?? '';
    if (draftIn(text)) return linkedSheet(text, params);
    return workshop.read(text).then((board) => linkedSheet(board, params));
  },
  onOpened(world) {
    const [doubt] = draftActions(world).state().doubts;
    if (doubt !== undefined) cursorActions(world).setCursor(doubt);
  },
  result: () => undefined,
  words: {
    // Its size may have changed since it was opened, so that is told with how it stands.
    detail: () => 'a draft',
    goal: goalOf,
    standing: (world) => describeDesign(draftActions(world).state()),
    move: (world, edit) => describeEdit(draftActions(world).state(), edit),
  },
});
