import { t } from '@lingui/core/macro';
import { defineKeptBoards, sheetEntries } from '@parlour/play/editor';
import type { Boards } from '@parlour/ui/editor';
import * as v from 'valibot';
import { editing, type Layout } from '../../ecs/layout.ts';
import { formatBoard } from '../../rules/board.ts';
import { MAX_SWAPS, sizeOf } from '../../rules/puzzle.ts';
import { cleanTitle, fieldsOf } from '../../rules/text/query.ts';
import { inGems } from '../../words/gems.ts';
import { DESIGNER } from '../hall/place.ts';
import { TablePicture } from '../TablePicture.tsx';

const table = {
  board: v.pipe(
    v.string(),
    v.transform((board) => formatBoard(editing.start({ name: '', board }))),
  ),
  swaps: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SWAPS))),
};

export const layoutSchema: v.GenericSchema<unknown, Layout> = v.object({ ...sheetEntries, ...table });

export const boards: Boards<Layout> = {
  game: { id: 'gemology', title: t`Gemology` },
  editorPath: DESIGNER,
  kept: defineKeptBoards({
    game: 'gemology',
    title: t`Gemology`,
    sheet: layoutSchema,
    former: {
      key: 'gemology:drafts',
      schema: v.object({ title: v.string(), ...table }),
      sheetOf: ({ title, ...layout }) => ({ name: title, ...layout }),
    },
  }),
  Picture: ({ sheet }) => <TablePicture board={sheet.board} />,
  detail: (layout) => inGems(sizeOf(layout)),
  // An allowance comes of a solve, and is left behind by any edit.
  isFinished: ({ swaps }) => swaps !== undefined,
  fieldsOf: ({ name, board, swaps }) => fieldsOf({ title: cleanTitle(name), board, swaps }),
};
