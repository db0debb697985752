import { t } from '@lingui/core/macro';
import type { Sheet } from '@parlour/play/editor';
import { knowledgeOf } from '@parlour/play/storage';
import { freshSeed } from '@parlour/ui';
import type { Desk, Editor } from '@parlour/ui/editor';
import { id } from '../../game.ts';
import type { Edit, EditRefusal } from '../../rules/design/edits.ts';
import type { Finding } from '../../rules/design/examine.ts';
import { MIN_GRADED, type Board } from '../../rules/level.ts';
import { formatBoard } from '../../rules/text.ts';
import { explain } from '../../words/faults.ts';
import { shapeStreet } from '../Village.tsx';
import { boards } from './boards.tsx';
import type { Workshop } from './editor.worker.ts';
import { drafts, keymap } from './settings.ts';
import { describeDraft, describeEdit, glance, GOAL, verdict } from './words.ts';

export type VillageDesk = Desk<Sheet, Board, Edit, EditRefusal, Workshop, Finding>;

export const editor: Editor<Sheet, Board, Edit, EditRefusal, Workshop, Finding> = {
  boards,
  drafts,
  keymap,
  solver: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
  fields: ['board', 'title'],
  blank: () => ({
    name: '',
    board: formatBoard({ start: [0, 0, 0], links: [[], [], []], pinned: [], target: 0 }),
  }),
  starts: ({ start }) => [
    {
      label: t`New generated village`,
      job: (workshop) =>
        workshop.generate({ size: Math.max(start.length, MIN_GRADED), style: 'graded', seed: freshSeed() }),
    },
  ],
  onOpened: shapeStreet,
  glance,
  examine: (workshop, board) => workshop.examine(board),
  verdict,
  knowledge: ({ board }) => knowledgeOf(id, board),
  texts: ({ board }) => [[t`Text`, board]],
  words: { explain, goal: () => GOAL, standing: describeDraft, edit: (_, edit) => describeEdit(edit) },
};
