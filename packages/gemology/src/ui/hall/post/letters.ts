// What Gemology sends to the hall. An earlier try may have arrived although its answer did not, so each is safe to repeat.
import type { CallError } from '@parlour/protocol';
import { fetchProfile, hallApi, joined } from '@parlour/protocol/client';
import { definePost } from '@parlour/protocol/outbox';
import { playerRecord } from '@parlour/protocol/records';
import { Design } from '@parlour/protocol/schemas/hall';
import * as v from 'valibot';
import { gemsOf, parseBoard } from '../../../rules/board.ts';
import type { Swap } from '../../../rules/moves.ts';
import { canonicalBoard } from '../../../rules/seating.ts';
import { swapSchema } from '../../saves.ts';
import { noteClosed, noteOpen, noteRating } from '../player/standing.ts';

function isBoard(text: string): boolean {
  try {
    return parseBoard(text).length > 0;
  } catch {
    return false;
  }
}

// Views draw these boards, so a letter with one that cannot be read is no letter.
const solved = {
  board: v.pipe(v.string(), v.check(isBoard)),
  solution: v.pipe(v.array(v.pipe(swapSchema, v.readonly())), v.readonly()),
};
const test = { title: v.string(), swaps: v.number(), ...solved };
const listed = { designId: v.string(), title: v.optional(v.string()) };

const schema = v.variant('type', [
  v.object({ type: v.literal('publish'), ...test }),
  v.object({ type: v.literal('judge'), ...listed, rating: v.number(), ...solved }),
  v.object({ type: v.literal('close'), ...listed }),
  /** Takes back a `publish` that may have arrived. */
  v.object({ type: v.literal('withdraw'), ...test }),
]);

export type Letter = v.InferOutput<typeof schema>;
type LetterTo<Type> = Extract<Letter, { type: Type }>;

export const tableSubject = (board: string): string => `table:${canonicalBoard(board)}`;

/** Apart from the table's own subject, so that opening it again waits behind the closing. */
export const withdrawalSubject = (board: string): string => `withdrawal:${canonicalBoard(board)}`;

export const designSubject = (id: string): string => `design:${id}`;

async function publish({ title, board, swaps, solution }: LetterTo<'publish' | 'withdraw'>): Promise<Design> {
  const design = await hallApi.publish({ title, board, swaps, solution }).catch((error: CallError) => {
    const open = v.safeParse(Design, error.fact.design);
    if (open.success && open.output.designerId === playerRecord.read()?.id) return open.output;
    throw error;
  });
  noteOpen(design);
  return design;
}

/** The same swaps on another board text, where the same gems lie within other margins. */
function moved(swaps: readonly Swap[], from: string, to: string): Swap[] {
  const [[fromRow, fromColumn], [toRow, toColumn]] = [from, to].map(
    (text) => gemsOf(parseBoard(text))[0].cell,
  );
  const [down, right] = [toRow - fromRow, toColumn - fromColumn];
  return swaps.map(([row, column, otherRow, otherColumn]) => [
    row + down,
    column + right,
    otherRow + down,
    otherColumn + right,
  ]);
}

async function judge({ designId, rating, board, solution }: LetterTo<'judge'>): Promise<void> {
  const published = await hallApi.design(designId);
  await hallApi.judge(designId, { rating, solution: moved(solution, board, published.board) });
  noteRating(designId, rating);
}

async function close(id: string): Promise<void> {
  await hallApi.close(id).catch((error: CallError) => {
    if (error.status !== 404) throw error;
  });
  noteClosed(id);
}

/** Closes a table whose id never came. One that is not listed may still be in the hall's queue, and repeating it finds out. */
async function withdraw(letter: LetterTo<'withdraw'>): Promise<void> {
  const { designs } = await fetchProfile();
  const design =
    designs.find(({ board }) => canonicalBoard(board) === canonicalBoard(letter.board)) ??
    (await publish(letter).catch((error: CallError) => {
      if (!error.isFinal) throw error;
    }));
  if (!design) return;
  noteOpen(design);
  await close(design.id);
}

export const letters = definePost<Letter>({
  kind: 'hall',
  schema,
  subjectOf(letter) {
    if (letter.type === 'publish') return tableSubject(letter.board);
    return letter.type === 'withdraw' ? withdrawalSubject(letter.board) : designSubject(letter.designId);
  },
  async deliver(letter) {
    await joined();
    if (letter.type === 'publish') return publish(letter);
    if (letter.type === 'withdraw') return withdraw(letter);
    return letter.type === 'judge' ? judge(letter) : close(letter.designId);
  },
});
