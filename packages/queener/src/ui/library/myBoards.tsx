import { t } from '@lingui/core/macro';
import { fingerprint } from '@parlour/play';
import { defineKeptBoards, sheetEntries } from '@parlour/play/editor';
import { countSchema } from '@parlour/play/storage';
import type { Boards } from '@parlour/ui/editor';
import * as v from 'valibot';
import { formatBoard, sideIn } from '../../rules/board.ts';
import { isColour, writeCredits } from '../../rules/credits.ts';
import { designing } from '../../rules/design/edits.ts';
import { boardTextOf, draftIn, lackOf, readingOrder, type Sheet } from '../../rules/play/draft.ts';
import { Miniature } from '../board/Miniature.tsx';
import { PALETTE } from '../board/palette.ts';

export const coloursSchema = v.array(v.pipe(v.string(), v.check(isColour)));

export const sheetSchema: v.GenericSchema<unknown, Sheet> = v.object({
  ...sheetEntries,
  board: v.pipe(
    v.string(),
    v.check((text) => draftIn(text) !== null),
  ),
  author: v.optional(v.string()),
  colours: v.optional(coloursSchema),
  locked: v.optional(v.array(countSchema)),
  doubts: v.optional(v.array(countSchema)),
  marks: v.optional(v.object({ queens: v.array(countSchema), crosses: v.array(countSchema) })),
});

/** Names all that a sheet shows. */
export const contentOf = ({ name, board, author, colours, locked, doubts, marks }: Sheet): string =>
  fingerprint(JSON.stringify([name, board, author, colours, locked, doubts, ...(marks ? [marks] : [])]));

/** By region letter: the chosen colours, and then those of the palette that are still free. */
export const coloursOf = (size: number, chosen: readonly string[]): string[] =>
  [...chosen, ...PALETTE.filter((colour) => !chosen.includes(colour))].slice(0, size);

export const myBoards: Boards<Sheet> = {
  game: { id: 'queener', title: t`Queener` },
  editorPath: '/queener/editor',
  kept: defineKeptBoards({
    game: 'queener',
    title: t`Queener`,
    sheet: sheetSchema,
    // An entry that had never been updated went by what it held.
    former: {
      key: 'queener:boards',
      schema: sheetSchema,
      sheetOf: (sheet) => ({ ...sheet, id: sheet.id ?? contentOf(sheet) }),
    },
  }),
  Picture({ sheet }) {
    const design = designing.start(sheet);
    return <Miniature board={design} colours={coloursOf(design.size, design.colours)} />;
  },
  detail: ({ board }) => `${sideIn(board)}×${sideIn(board)}`,
  isFinished: (sheet) => !lackOf(designing.start(sheet)),
  // It has its colours, so that it looks in play as it does in the editor.
  fieldsOf(sheet) {
    const design = designing.start(sheet);
    const byLetter = coloursOf(design.size, design.colours);
    const colours = readingOrder(design).map((region) => byLetter[region]);
    const board = lackOf(design) ? formatBoard(design) : boardTextOf(design);
    return { board, ...writeCredits({ title: design.name, author: design.author, colours }) };
  },
};
