import { gemsOf, parseBoard } from '../../rules/board.ts';
import type { Swap } from '../../rules/moves.ts';
import { canonicalBoard } from '../../rules/seating.ts';
import { api, type Design, type HallError } from './api.ts';
import { asPlayer, changePlayer, noteClosed, noteOpen } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import type { Letter } from './records.ts';

// An earlier try may have arrived although its answer did not, so each of these is safe to repeat.

type LetterTo<Type> = Extract<Letter, { type: Type }>;

async function publish(token: string, letter: LetterTo<'publish' | 'withdraw'>): Promise<Design> {
  const { title, board, swaps, solution } = letter;
  const design = await api.publish(token, { title, board, swaps, solution }).catch((error: HallError) => {
    if (error.design && error.design.designerId === playerRecord.read()?.id) return error.design;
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

async function judge(token: string, { designId, rating, board, solution }: LetterTo<'judge'>): Promise<void> {
  const published = await api.design(designId);
  await api.judge(token, designId, { rating, solution: moved(solution, board, published.board) });
  changePlayer(({ ratings }) => ({ ratings: { ...ratings, [designId]: rating } }));
}

async function close(token: string, id: string): Promise<void> {
  await api.close(token, id).catch((error: HallError) => {
    if (error.status !== 404) throw error;
  });
  noteClosed(id);
}

/** Closes a table whose id never came. One that is not listed may still be in the hall's queue, and repeating it finds out. */
async function withdraw(token: string, letter: LetterTo<'withdraw'>): Promise<void> {
  const { designs } = await api.profile(token);
  const design =
    designs.find(({ board }) => canonicalBoard(board) === canonicalBoard(letter.board)) ??
    (await publish(token, letter).catch((error: HallError) => {
      if (!error.isFinal) throw error;
    }));
  if (!design) return;
  noteOpen(design);
  await close(token, design.id);
}

export async function deliver(letter: Letter): Promise<void> {
  await asPlayer((token): Promise<unknown> => {
    if (letter.type === 'publish') return publish(token, letter);
    if (letter.type === 'withdraw') return withdraw(token, letter);
    return letter.type === 'judge' ? judge(token, letter) : close(token, letter.designId);
  });
}
