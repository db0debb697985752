import { t } from '@lingui/core/macro';
import { cursorActions } from '@parlour/play/ecs';
import type { Session, View } from '@parlour/ui';
import { draftActions, type DraftLedger } from '../../ecs/drafting.ts';
import { formatBoard } from '../../rules/board.ts';
import { CREDIT_PARAMS } from '../../rules/credits.ts';
import type { Edit } from '../../rules/design/edits.ts';
import { blankDraft, type Sheet } from '../../rules/play/draft.ts';
import { explain } from '../../words/faults.ts';
import { editorKeymap } from '../keys.ts';
import type { Workshop } from './editor.worker.ts';
import { CELL_FIELDS, draftSaves, linkedSheet, untouched } from './saves.ts';
import { describeDesign, describeEdit, goalOf } from './words.ts';

const FIRST: Sheet = { name: '', board: formatBoard(blankDraft(7)) };

export type EditorSession = Session<Sheet, Workshop>;

export const spawnWorkshop = (): Worker =>
  new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' });

export const editor: View<Sheet, Edit, DraftLedger, Workshop> = {
  puzzle: {
    fields: ['board', ...CREDIT_PARAMS, ...CELL_FIELDS],
    write: ({ board }) => ({ board }),
    first: FIRST,
  },
  solver: spawnWorkshop,
  saves: draftSaves,
  keymap: editorKeymap,
  // Which draft a sheet begins, or leads back to, depends on those that are stored.
  adapt: (sheet, link) =>
    link ? linkedSheet(sheet.board, link) : sheet === FIRST ? untouched(sheet) : sheet,
  onOpened(world) {
    const [doubt] = draftActions(world).state().doubts;
    if (doubt !== undefined) cursorActions(world).setCursor(doubt);
  },
  words: {
    explain,
    // Its size may have changed since it was opened, so that is told with how it stands.
    detail: () => t`a draft`,
    goal: goalOf,
    standing: (world) => describeDesign(draftActions(world).state()),
    move: (world, edit) => describeEdit(draftActions(world).state(), edit),
    // A draft is never won.
    result: () => '',
  },
};
