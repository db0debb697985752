import { t } from '@lingui/core/macro';
import { currentRound, replay, type Timeline } from '@parlour/play';
import { countSchema, coverOf, coversOf, defineSaves, isUnfinished } from '@parlour/play/storage';
import * as v from 'valibot';
import { draftHistory, type DraftLedger } from '../../ecs/drafting.ts';
import { formatBoard, type Cell } from '../../rules/board.ts';
import { readCredits, writeCredits, type Credits } from '../../rules/credits.ts';
import { designing, type Design, type Edit } from '../../rules/design/edits.ts';
import { fault } from '../../rules/faults.ts';
import { blankDraft, boardTextOf, lackOf, readingOrder, type Sheet } from '../../rules/play/draft.ts';
import { coloursFor } from '../board/palette.ts';
import { coloursSchema, contentOf, creditsOf, sheetSchema } from '../library/myBoards.ts';

const region = v.pipe(v.number(), v.integer());
const cells = v.array(countSchema);
const paint = v.object({ region, cells });

type Drafts = Timeline<Sheet, Edit, DraftLedger>;

/** Version 1 had every draft on one timeline. Each round of it becomes a draft, even where two began alike. */
const firstVersion = v.pipe(
  v.object({
    rounds: v.array(
      v.object({ setup: sheetSchema, moves: v.array(paint), played: countSchema, ledger: v.object({}) }),
    ),
    current: countSchema,
  }),
  v.check(
    ({ rounds, current }) =>
      current < rounds.length &&
      rounds.every((round) => round.played <= round.moves.length && draftHistory.isSound(round)),
  ),
  v.transform(({ rounds, current }): Drafts => ({
    rounds: rounds.map((round, take) => ({ ...round, setup: { ...round.setup, take } })),
    current,
  })),
);

export const draftSaves = defineSaves<Sheet, Edit, DraftLedger>({
  game: 'queener:editor',
  title: t`Queener editor`,
  history: draftHistory,
  identify: (sheet) => ({ board: [contentOf(sheet), sheet.id, sheet.take ?? 0].join(' ') }),
  nameOf: ({ name }) => name || t`Your board`,
  setup: sheetSchema,
  move: v.union([
    paint,
    v.object({ changes: v.array(v.object({ cell: countSchema, region })) }),
    v.object({ locks: v.boolean(), cells }),
    v.object({ confirmed: cells }),
    v.object({ size: countSchema }),
    v.object({ details: v.object({ name: v.string(), author: v.string(), colours: coloursSchema }) }),
  ]),
  ledger: v.object({ keptAs: v.optional(v.string()) }),
  firstVersion,
});

// The ways to come by a sheet to work on.

/** The sheet, as a draft that nothing has been done to. Earlier drafts that began alike stay as they are. */
export function untouched(sheet: Sheet): Sheet {
  let take = 0;
  while (isUnfinished(coverOf(draftSaves.game, draftSaves.locate({ ...sheet, take }).slot))) take++;
  return { ...sheet, take };
}

export const blankSheet = (size: number): Sheet =>
  untouched({ name: '', board: formatBoard(blankDraft(size)) });

/** A finished board that comes without colours has those that it would have in play. */
export function sheetFor(board: string, { title = '', author, colours }: Credits = {}): Sheet {
  const draft = designing.start({ name: title, board });
  const order = readingOrder(draft);
  const byLetter = colours && order.map((_, region) => colours[order.indexOf(region)]);
  return { name: title, board, author, colours: byLetter ?? (lackOf(draft) ? undefined : coloursFor(draft)) };
}

export const queryOf = (design: Design): Record<string, string> => ({
  board: lackOf(design) ? formatBoard(design) : boardTextOf(design),
  ...writeCredits(creditsOf(design)),
});

export interface StoredDraft {
  slot: string;
  touched: number;
  setup: Sheet;
  design: Design;
}

/** Every draft as it now stands, the latest first. */
export function storedDrafts(): StoredDraft[] {
  return coversOf(draftSaves.game).flatMap(({ slot, touched }) => {
    const timeline = draftSaves.slot(slot).read()?.timeline;
    if (!timeline) return [];
    const { setup, moves, played } = currentRound(timeline);
    return { slot, touched, setup, design: replay(designing, setup, moves.slice(0, played)).state };
  });
}

export const CELL_FIELDS = ['doubt', 'queens', 'crosses'] as const;

function readCells(params: URLSearchParams, size: number, field: (typeof CELL_FIELDS)[number]): Cell[] {
  const cells = params.get(field)?.match(/[^,\s]+/g) ?? [];
  if (!cells.every((cell) => /^\d+$/.test(cell) && Number(cell) < size * size))
    throw fault({ code: 'bad-cells', field, most: size * size - 1 });
  return [...new Set(cells.map(Number))].sort((a, b) => a - b);
}

/** A link to the board that a draft has reached, as the game's Edit is after Play, leads back to that draft. */
export function linkedSheet(board: string, params: URLSearchParams): Sheet {
  const size = board.indexOf('-');
  const credits = readCredits(params, size);
  const [doubts, queens, crosses] = CELL_FIELDS.map((field) => readCells(params, size, field));
  const pictured = {
    ...(doubts.length > 0 && { doubts }),
    ...(queens.length + crosses.length > 0 && { marks: { queens, crosses } }),
  };
  const sheet = sheetFor(board, credits);
  if (pictured.doubts || pictured.marks) return untouched({ ...sheet, ...pictured });
  const wanted = Object.entries({ board, ...writeCredits(credits) });
  const own = storedDrafts().find(({ design }) => {
    const query = queryOf(design);
    return wanted.every(([name, value]) => query[name] === value);
  });
  return own?.setup ?? untouched(sheet);
}
