import { t } from '@lingui/core/macro';
import type { Make } from '@parlour/play';
import { FULL_STOP } from '@parlour/play/words';
import type { Desk, Editor } from '@parlour/ui/editor';
import { EMPTY_LAYOUT, type Edit, type EditObstacle, type Layout } from '../../ecs/layout.ts';
import { formatBoard, parseBoard, type Board } from '../../rules/board.ts';
import { TABLE_SIDE, trimBoard } from '../../rules/seating.ts';
import type { Verdict } from '../../rules/solver/solve.ts';
import { writeDesign } from '../../rules/text/design.ts';
import { explain } from '../../words/faults.ts';
import { listingOf } from '../hall/post/listing.ts';
import { boards } from './boards.tsx';
import { drafts } from './drafts.ts';
import type { Workshop } from './editor.worker.ts';
import { editKeymap } from './keys.ts';
import { describeFaults, describeOtherLayout, glance, nameEdit, verdict } from './words.ts';

type Api = Make<Layout> & Pick<Workshop, 'solve'>;

export type GemDesk = Desk<Layout, Board, Edit, EditObstacle, Api, Verdict>;

export const editor: Editor<Layout, Board, Edit, EditObstacle, Api, Verdict> = {
  boards,
  drafts,
  keymap: editKeymap,
  solver: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
  fields: ['board', 'swaps', 'title'],
  blank: () => ({ ...EMPTY_LAYOUT }),
  glance,
  examine: (workshop, board) => workshop.solve(board),
  verdict: (_, found) => verdict(found),
  texts({ name, board, swaps }) {
    const slots = parseBoard(board);
    // Any smaller board is seated on 8×8 again, so only a larger table needs its empty margin written out.
    const rows = slots.flat().length > TABLE_SIDE ** 2 ? board : formatBoard(trimBoard(slots));
    return [[t`Text`, writeDesign({ title: name, board: rows, swaps })]];
  },
  words: {
    explain,
    goal: ({ board }) => describeFaults(parseBoard(board)),
    standing: (board) => describeOtherLayout(board, listingOf(formatBoard(board))),
    edit: (board, edit) => `${nameEdit(edit)}${FULL_STOP} ${describeFaults(board)}`,
  },
};
