// The ways to come by a sheet to work on.
import { currentRound, InputError, replay } from '@parlour/play';
import { coverOf, coversOf, isCopy, isUnfinished } from '@parlour/play/storage';
import type { Cell } from '../../rules/board.ts';
import { readCredits, writeCredits, type Credits } from '../../rules/credits.ts';
import { designing, type Design } from '../../rules/design/edits.ts';
import {
  blankDraft,
  boardTextOf,
  formatDraft,
  lackOf,
  readingOrder,
  type Sheet,
} from '../../rules/play/draft.ts';
import { coloursFor } from '../board/palette.ts';
import { creditsOf } from '../library/colours.ts';
import { draftSaves } from './saves.ts';

/** The sheet, as a draft that nothing has been done to. Earlier drafts that began alike stay as they are. */
export function untouched(sheet: Sheet): Sheet {
  let take = 0;
  while (isUnfinished(coverOf(draftSaves.game, draftSaves.locate({ ...sheet, take }).slot))) take++;
  return { ...sheet, take };
}

export const blankSheet = (size: number): Sheet =>
  untouched({ name: '', board: formatDraft(blankDraft(size)) });

/** A finished board that comes without colours has those that it would have in play. */
export function sheetFor(board: string, { title = '', author, colours }: Credits = {}): Sheet {
  const draft = designing.start({ name: title, board });
  const order = readingOrder(draft);
  const byLetter = colours && order.map((_, region) => colours[order.indexOf(region)]);
  return { name: title, board, author, colours: byLetter ?? (lackOf(draft) ? undefined : coloursFor(draft)) };
}

export const queryOf = (design: Design): Record<string, string> => ({
  board: lackOf(design) ? formatDraft(design) : boardTextOf(design),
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

function readCells(text: string | null, size: number, name: string): Cell[] {
  const cells = text?.match(/[^,\s]+/g) ?? [];
  if (!cells.every((cell) => /^\d+$/.test(cell) && Number(cell) < size * size))
    throw new InputError(`Its ${name} should be numbers from 0 to ${size * size - 1}.`);
  return [...new Set(cells.map(Number))].sort((a, b) => a - b);
}

/** A link to the board that a draft has reached, as the game's Edit is after Play, leads back to that draft. */
export function linkedSheet(board: string, params: URLSearchParams): Sheet {
  const size = board.indexOf('-');
  const credits = readCredits(params, size);
  const doubts = readCells(params.get('doubt'), size, 'doubtful cells');
  const [queens, crosses] = ['queens', 'crosses'].map((name) => readCells(params.get(name), size, name));
  const pictured = {
    ...(doubts.length > 0 && { doubts }),
    ...(queens.length + crosses.length > 0 && { marks: { queens, crosses } }),
  };
  const sheet = sheetFor(board, credits);
  if (pictured.doubts || pictured.marks) return untouched({ ...sheet, ...pictured });
  const wanted = Object.entries({ board, ...writeCredits(credits) });
  const own = storedDrafts().find(({ slot, design }) => {
    const query = queryOf(design);
    return !isCopy(slot) && wanted.every(([name, value]) => query[name] === value);
  });
  return own?.setup ?? untouched(sheet);
}
