import { plural, t } from '@lingui/core/macro';
import { defineKeptBoards, sheetEntries, type Sheet } from '@parlour/play/editor';
import type { Boards } from '@parlour/ui/editor';
import * as v from 'valibot';
import { solve } from '../../rules/solve.ts';
import { formatBoard, parseBoard } from '../../rules/text.ts';
import { paper } from '../paper.tsx';

export const sheetSchema: v.GenericSchema<unknown, Sheet> = v.object({
  ...sheetEntries,
  board: v.pipe(
    v.string(),
    v.transform((text) => formatBoard(parseBoard(text))),
  ),
});

export const boards: Boards = {
  game: { id: 'weathervane', title: t`Weathervane` },
  editorPath: '/weathervane/editor',
  kept: defineKeptBoards({ game: 'weathervane', title: t`Weathervane`, sheet: sheetSchema }),
  Picture: ({ sheet }) => <paper.Picture setup={{ ...parseBoard(sheet.board), solution: [], par: 0 }} />,
  detail: ({ board }) => plural(parseBoard(board).start.length, { one: '# vane', other: '# vanes' }),
  // Any solution will do, and finding one takes no search.
  isFinished: ({ board }) => Boolean(solve(parseBoard(board), 0).turns?.length),
  fieldsOf: ({ name, board }) => ({ board, ...(name && { title: name }) }),
};
