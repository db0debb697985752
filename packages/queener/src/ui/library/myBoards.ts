import { fingerprint } from '@parlour/play';
import { countSchema, defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';
import { isColour } from '../../rules/credits.ts';
import { draftIn, type Sheet } from '../../rules/play/draft.ts';

export const coloursSchema = v.array(v.pipe(v.string(), v.check(isColour)));

export const sheetSchema = v.object({
  name: v.string(),
  board: v.pipe(
    v.string(),
    v.check((text) => draftIn(text) !== null),
  ),
  author: v.optional(v.string()),
  colours: v.optional(coloursSchema),
  locked: v.optional(v.array(countSchema)),
  doubts: v.optional(v.array(countSchema)),
  marks: v.optional(v.object({ queens: v.array(countSchema), crosses: v.array(countSchema) })),
  id: v.optional(v.string()),
  take: v.optional(countSchema),
});

/** Names all that a sheet shows. */
export const contentOf = ({ name, board, author, colours, locked, doubts, marks }: Sheet): string =>
  fingerprint(JSON.stringify([name, board, author, colours, locked, doubts, ...(marks ? [marks] : [])]));

/** An entry that has never been updated goes by what it holds. */
export const idOf = (sheet: Sheet): string => sheet.id ?? contentOf(sheet);

/** An entry that was changed in both places is kept twice, each under its own id. */
const joined = (mine: Sheet[], theirs: Sheet[]): Sheet[] => [
  ...mine,
  ...theirs
    .filter((sheet) => !mine.some((other) => contentOf(sheet) === contentOf(other)))
    .map((sheet) =>
      mine.some((other) => idOf(other) === idOf(sheet))
        ? { ...sheet, id: fingerprint(idOf(sheet) + contentOf(sheet)) }
        : sheet,
    ),
];

/** The player's own boards, finished or not, the newest first. */
export const myBoards = defineRecord<Sheet[]>({
  key: 'queener:boards',
  label: 'Your list of Queener boards',
  version: 1,
  schema: v.array(sheetSchema),
  empty: [],
  merge: joined,
});

const allBut = (sheet: Sheet, sheets: Sheet[]): Sheet[] =>
  sheets.filter((other) => idOf(other) !== idOf(sheet));

/** Adds a board, or updates the entry that has its id. */
export const keepBoard = (sheet: Sheet): void =>
  myBoards.update((sheets) => [sheet, ...allBut(sheet, sheets)]);

export const dropBoard = (sheet: Sheet): void => myBoards.update((sheets) => allBut(sheet, sheets));
