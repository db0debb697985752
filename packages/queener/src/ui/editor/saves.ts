import { t } from '@lingui/core/macro';
import { defineDrafts } from '@parlour/play/editor';
import { countSchema } from '@parlour/play/storage';
import * as v from 'valibot';
import { draftHistory } from '../../ecs/drafting.ts';
import { sideIn, type Cell } from '../../rules/board.ts';
import { readCredits, type Credits } from '../../rules/credits.ts';
import { designing, sheetOf } from '../../rules/design/edits.ts';
import { fault } from '../../rules/faults.ts';
import { lackOf, readingOrder, type Sheet } from '../../rules/play/draft.ts';
import { coloursFor } from '../board/palette.ts';
import { coloursSchema, contentOf, sheetSchema } from '../library/myBoards.tsx';

const region = v.pipe(v.number(), v.integer());
const cells = v.array(countSchema);

export const drafts = defineDrafts({
  game: 'queener:editor',
  title: t`Queener editor`,
  rules: designing,
  history: draftHistory,
  sheet: sheetSchema,
  edit: v.union([
    v.object({ region, cells }),
    v.object({ changes: v.array(v.object({ cell: countSchema, region })) }),
    v.object({ locks: v.boolean(), cells }),
    v.object({ confirmed: cells }),
    v.object({ size: countSchema }),
    v.object({ stars: countSchema }),
    v.object({ details: v.object({ name: v.string(), author: v.string(), colours: coloursSchema }) }),
  ]),
  sheetOf,
  contentOf,
});

/** A finished board that comes without colours has those that it would have in play. */
export function sheetFor(board: string, { title = '', author, colours }: Credits = {}): Sheet {
  const draft = designing.start({ name: title, board });
  const order = readingOrder(draft);
  const byLetter = colours && order.map((_, region) => colours[order.indexOf(region)]);
  return { name: title, board, author, colours: byLetter ?? (lackOf(draft) ? undefined : coloursFor(draft)) };
}

export const CELL_FIELDS = ['doubt', 'queens', 'crosses'] as const;

function readCells(params: URLSearchParams, size: number, field: (typeof CELL_FIELDS)[number]): Cell[] {
  const cells = params.get(field)?.match(/[^,\s]+/g) ?? [];
  if (!cells.every((cell) => /^\d+$/.test(cell) && Number(cell) < size * size))
    throw fault({ code: 'bad-cells', field, most: size * size - 1 });
  return [...new Set(cells.map(Number))].sort((a, b) => a - b);
}

/** A board with its link's credits, and with what a picture of it showed. */
export function linkedSheet({ board }: Sheet, params: URLSearchParams): Sheet {
  const size = sideIn(board);
  const [doubts, queens, crosses] = CELL_FIELDS.map((field) => readCells(params, size, field));
  return {
    ...sheetFor(board, readCredits(params, size)),
    ...(doubts.length > 0 && { doubts }),
    ...(queens.length + crosses.length > 0 && { marks: { queens, crosses } }),
  };
}
