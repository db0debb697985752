import { defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';
import { draftIn, type Sheet } from '../../rules/play/draft.ts';

export const sheetSchema = v.object({
  name: v.string(),
  board: v.pipe(
    v.string(),
    v.check((text) => draftIn(text) !== null),
  ),
});

const isSame = (a: Sheet, b: Sheet): boolean => a.name === b.name && a.board === b.board;

const joined = (first: Sheet[], second: Sheet[]): Sheet[] => [
  ...first,
  ...second.filter((sheet) => !first.some((other) => isSame(sheet, other))),
];

/** The player's own boards, finished or not, the newest first. Keeping one never replaces another. */
export const myBoards = defineRecord<Sheet[]>({
  key: 'queener:boards',
  label: 'Your list of Queener boards',
  version: 1,
  schema: v.array(sheetSchema),
  empty: [],
  merge: joined,
});

export const keepBoard = (sheet: Sheet): void => myBoards.update((sheets) => joined([sheet], sheets));

export const dropBoard = (sheet: Sheet): void =>
  myBoards.update((sheets) => sheets.filter((other) => !isSame(sheet, other)));
