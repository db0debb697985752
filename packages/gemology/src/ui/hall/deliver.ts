import { canonicalBoard, parseBoard, shiftSwaps } from '../../rules/index.ts';
import { api, type HallError } from './api.ts';
import { asPlayer, changePlayer } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import type { Letter } from './records.ts';

// An earlier try may have arrived although its answer did not, so each of these is safe to repeat.

type LetterTo<Type> = Extract<Letter, { type: Type }>;

async function publish(token: string, { title, board, swaps, solution }: LetterTo<'publish'>): Promise<void> {
  const { id } = await api.publish(token, { title, board, swaps, solution }).catch((error: HallError) => {
    if (error.design && error.design.designerId === playerRecord.read()?.id) return error.design;
    throw error;
  });
  changePlayer(({ opened }) => ({ opened: { ...opened, [canonicalBoard(board)]: id } }));
}

async function judge(token: string, { designId, rating, board, solution }: LetterTo<'judge'>): Promise<void> {
  // The game may have seated the board on a larger table, and the hall counts on the board as published.
  const published = parseBoard((await api.design(designId)).board);
  await api.judge(token, designId, { rating, solution: shiftSwaps(solution, parseBoard(board), published) });
  changePlayer(({ ratings }) => ({ ratings: { ...ratings, [designId]: rating } }));
}

async function close(token: string, { designId }: LetterTo<'close'>): Promise<void> {
  await api.close(token, designId).catch((error: HallError) => {
    if (error.status !== 404) throw error;
  });
}

export function deliver(letter: Letter): Promise<void> {
  return asPlayer((token) => {
    if (letter.type === 'publish') return publish(token, letter);
    return letter.type === 'judge' ? judge(token, letter) : close(token, letter);
  });
}
