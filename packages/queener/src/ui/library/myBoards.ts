import { t } from '@lingui/core/macro';
import { fingerprint } from '@parlour/play';
import { countSchema, defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';
import { isColour, type Credits } from '../../rules/credits.ts';
import { designing, type Design } from '../../rules/design/edits.ts';
import { draftIn, readingOrder, type Sheet } from '../../rules/play/draft.ts';
import { PALETTE } from '../board/palette.ts';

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
  label: t`Your list of Queener boards`,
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

/** By region letter: the chosen colours, and then those of the palette that are still free. */
export const coloursOf = (size: number, chosen: readonly string[]): string[] =>
  [...chosen, ...PALETTE.filter((colour) => !chosen.includes(colour))].slice(0, size);

/** What a link to this design says of it, so that it looks in play as it does in the editor. */
export function creditsOf(design: Design): Credits {
  const colours = coloursOf(design.size, design.colours);
  return {
    ...(design.name && { title: design.name }),
    ...(design.author && { author: design.author }),
    colours: readingOrder(design).map((region) => colours[region]),
  };
}

export const creditsOfSheet = (sheet: Sheet): Credits => creditsOf(designing.start(sheet));
